import SwiftUI

@main
struct RecipesApp: App {
  @State private var router = Router()

  var body: some Scene {
    WindowGroup {
      NavigationStack(path: $router.path) {
        RecipeList()
          .navigationDestination(for: Route.self) { route in
            switch route {
            case .recipe(let name): RecipeView(name: name)
            case .cooking: CookingView()
            }
          }
      }
      .environment(router)
      // The bug: this sheet is attached outside the line above, so it does not get the router.
      .sheet(isPresented: $router.showsShoppingList) { ShoppingList() }
    }
  }
}
