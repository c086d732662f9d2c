struct KeyPath<Root, Value>: Hashable {
  func appending(path: Any) -> Any { self + path }
}
