import UIKit

final class ShopCoordinator {
  let stack = UINavigationController()

  func start() {
    let catalog = CatalogViewController()
    catalog.onSelect = { [weak self] product in self?.show(product) }
    stack.pushViewController(catalog, animated: false)
  }

  private func show(_ product: String) {
    let screen = ProductViewController()
    screen.title = product
    screen.onBuy = { [weak self] in self?.checkOut() }
    stack.pushViewController(screen, animated: true)
  }

  private func checkOut() {
    if UserDefaults.standard.bool(forKey: "isSignedIn") {
      stack.pushViewController(PaymentViewController(), animated: true)
    } else {
      stack.present(SignInViewController(), animated: true)
    }
  }
}
