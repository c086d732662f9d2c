import UIKit

final class ProductViewController: UIViewController {
  var onBuy: (() -> Void)?

  override func viewDidLoad() {
    super.viewDidLoad()
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Buy", style: .plain, target: self, action: #selector(buyTapped))
  }

  @objc private func buyTapped() { onBuy?() }
}
