import RxSwift

protocol ThemeProvider {}

extension ThemeProvider {
  static func service(initial: Self) -> ThemeService<Self> { ThemeService(initial: initial) }
}

final class ThemeService<Provider: ThemeProvider> {
  private let relay: BehaviorRelay<Provider>

  init(initial: Provider) { relay = BehaviorRelay(value: initial) }

  var type: Provider { relay.value }
  var typeStream: Observable<Provider> { relay.asObservable() }
  var attrs: Any { type.associatedObject }
  var attrsStream: Observable<Any> { relay.map { $0.associatedObject } }
  var switcher: Binder<Provider> { Binder(self) { $0.switch($1) } }

  func `switch`(_ type: Provider) { relay.accept(type) }
  func attrStream(_ read: @escaping (Any) -> Any) -> Observable<Any> { attrsStream.map(read) }

  /// A colour for a view, which has no bearing on flows or on what is held.
  func attribute(_ read: (Any) -> Any) -> Any { _guess(Any.self, "attribute") }
}
