import Observation

enum Route: Hashable {
  case recipe(String)
  case cooking
}

@Observable
final class Router {
  var path: [Route] = []
  var showsShoppingList = false

  func show(_ route: Route) { path.append(route) }

  func goHome() {
    showsShoppingList = false
    path.removeAll()
  }
}
