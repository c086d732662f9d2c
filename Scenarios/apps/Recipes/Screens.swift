import SwiftUI

struct RecipeList: View {
  var body: some View {
    List(["Soup", "Bread"], id: \.self) { name in
      NavigationLink(name, value: Route.recipe(name))
    }
  }
}

struct RecipeView: View {
  @Environment(Router.self) private var router
  let name: String

  var body: some View {
    Text(name)
    Button("Cook") { router.show(.cooking) }
    Button("Shop") { router.showsShoppingList = true }
  }
}

struct CookingView: View {
  @Environment(Router.self) private var router

  var body: some View {
    Button("Finish") { router.goHome() }
  }
}

struct ShoppingList: View {
  @Environment(Router.self) private var router

  var body: some View {
    Button("All bought") { router.goHome() }
  }
}
