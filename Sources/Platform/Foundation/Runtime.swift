// swift-format-ignore-file: AlwaysUseLowerCamelCase
// Methods are never exchanged, so the app's replacement does not run.

func class_getInstanceMethod(_ type: AnyClass?, _ selector: Selector) -> Any? { selector }
func class_getClassMethod(_ type: AnyClass?, _ selector: Selector) -> Any? { selector }
func class_addMethod(_ type: AnyClass?, _ selector: Selector, _ code: Any, _ types: Any?) -> Bool {
  false
}
func method_exchangeImplementations(_ first: Any, _ second: Any) {}
func method_getImplementation(_ method: Any) -> Any { method }
func method_getTypeEncoding(_ method: Any) -> Any? { method }
func object_getClass(_ object: Any?) -> AnyClass? { type(of: object) }
