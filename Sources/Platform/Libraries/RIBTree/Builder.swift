protocol Buildable: AnyObject {}
protocol Dependency: AnyObject {}
protocol EmptyDependency: Dependency {}

class Builder<DependencyType>: Buildable {
  let dependency: DependencyType

  init(dependency: DependencyType) { self.dependency = dependency }
}

class EmptyComponent: EmptyDependency {}

class Component<DependencyType>: Dependency {
  let dependency: DependencyType
  private var sharedInstances: [String: Any] = [:]

  init(dependency: DependencyType) { self.dependency = dependency }

  func shared<T>(key: String = #function, _ factory: () -> T) -> T {
    if let known = sharedInstances[key] { return known }
    let made = factory()
    sharedInstances[key] = made
    return made
  }
}
