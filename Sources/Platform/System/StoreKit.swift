protocol SKProductsRequestDelegate: NSObjectProtocol {}
protocol SKPaymentTransactionObserver: NSObjectProtocol {}

class SKProductsRequest: NSObject {
  weak var delegate: SKProductsRequestDelegate?
  var _waiting: _Waiting?

  func cancel() { _waiting?.cancel() }

  func start() {
    _waiting = _Later.answer {
      guard let delegate = self.delegate else { return }
      if _succeeds("products") {
        delegate.productsRequest?(self, didReceive: _input(Any.self, "products"))
        delegate.requestDidFinish?(self)
      } else {
        delegate.request?(self, didFailWithError: _systemError("products"))
      }
    }
  }
}

class SKPaymentTransaction: NSObject {
  let payment: Any
  let transactionState: Any
  let error: Error?
  let transactionDate: Date? = Date()
  let transactionIdentifier: String? = UUID().uuidString

  init(_ payment: Any, state: Any) {
    self.payment = payment
    transactionState = state
    error = state == .failed ? _systemError("purchase") : nil
  }
}

/// Does not hold its observers.
class SKPaymentQueue: NSObject {
  static let _default = SKPaymentQueue()

  let _observers = NSHashTable<SKPaymentTransactionObserver>.weakObjects()

  static func `default`() -> SKPaymentQueue { _default }
  static func canMakePayments() -> Bool { _input(Bool.self, "canMakePayments") }

  func remove(_ observer: SKPaymentTransactionObserver) { _observers.remove(observer) }
  func finishTransaction(_ transaction: SKPaymentTransaction) {}

  func add(_ subject: Any) {
    if !_isUnknown(subject) && subject is SKPaymentTransactionObserver {
      return _observers.add(subject)
    }
    _Later.answer { self._update(subject, to: _succeeds("purchase") ? .purchased : .failed) }
  }

  func restoreCompletedTransactions() {
    _Later.answer {
      if _succeeds("restore") { self._update(_input(Any.self, "payment"), to: .restored) }
      for observer in self._observers.allObjects {
        observer.paymentQueueRestoreCompletedTransactionsFinished?(self)
      }
    }
  }

  func _update(_ payment: Any, to state: Any) {
    for observer in _observers.allObjects {
      observer.paymentQueue?(
        self, updatedTransactions: [SKPaymentTransaction(payment, state: state)])
    }
  }
}

enum SKStoreReviewController {
  static func requestReview(in scene: Any? = nil) {}
}
