import Streams

/// Every scheduler but `MainScheduler.instance` puts work off until the running code has ended.
final class MainScheduler {
  static let instance = MainScheduler()
  static let asyncInstance = SerialDispatchQueueScheduler()
}

final class SerialDispatchQueueScheduler {}
typealias ConcurrentDispatchQueueScheduler = SerialDispatchQueueScheduler
typealias OperationQueueScheduler = SerialDispatchQueueScheduler
typealias ConcurrentMainScheduler = MainScheduler
typealias CurrentThreadScheduler = MainScheduler
typealias RxTimeInterval = DispatchTimeInterval

private func _isImmediate(_ scheduler: Any) -> Bool {
  _isUnknown(scheduler) || scheduler is MainScheduler
}

extension ObservableConvertibleType {
  func observe(on scheduler: Any) -> Observable<Element> {
    Self._make(_isImmediate(scheduler) ? _source : _Timing.receiveLater(_source))
  }

  func subscribe(on scheduler: Any) -> Observable<Element> {
    Self._make(_isImmediate(scheduler) ? _source : _Timing.subscribeLater(_source))
  }

  func observeOn(_ scheduler: Any) -> Observable<Element> { observe(on: scheduler) }

  func subscribeOn(_ scheduler: Any) -> Observable<Element> { subscribe(on: scheduler) }

  func delay(_ dueTime: Any, scheduler: Any? = nil) -> Observable<Element> {
    Self._make(_Timing.delay(_source, dueTime))
  }

  func delaySubscription(_ dueTime: Any, scheduler: Any) -> Observable<Element> {
    Self._make(_Combining.concat([_Filtering.none(_Timing.timer(dueTime)), _source]))
  }

  func debounce(_ dueTime: Any, scheduler: Any? = nil) -> Observable<Element> {
    Self._make(_Timing.debounce(_source, dueTime))
  }

  func throttle(_ dueTime: Any, latest: Bool = true, scheduler: Any? = nil) -> Observable<Element> {
    Self._make(_source)
  }

  func timeout(_ dueTime: Any, other: Any? = nil, scheduler: Any) -> Observable<Element> {
    let late = other == nil ? _Sources.fail(RxError.timeout) : _sourceOf(other)
    return Self._make(_Timing.timeout(_source, dueTime, then: late))
  }

  static func interval(_ period: Any, scheduler: Any? = nil) -> Observable<Element> {
    _make(_Sources.repeating { $0 })
  }

  static func timer(_ dueTime: Any, period: Any? = nil, scheduler: Any? = nil) -> Observable<
    Element
  > {
    _make(period == nil ? _Timing.timer(dueTime) : _Sources.repeating { $0 })
  }
}
