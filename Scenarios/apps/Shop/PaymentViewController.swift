import UIKit

final class PaymentViewController: UIViewController {
  private let model = PaymentModel()

  override func viewDidLoad() {
    super.viewDidLoad()
    // The mistake: the model is the screen's, and this closure holds the screen.
    model.onPaid = { self.navigationController?.popToRootViewController(animated: true) }
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Pay", style: .done, target: self, action: #selector(payTapped))
  }

  @objc private func payTapped() { model.pay() }
}

final class PaymentModel {
  var onPaid: (() -> Void)?

  func pay() {
    guard let url = URL(string: "https://shop.example/pay") else { return }
    URLSession.shared.dataTask(with: url) { [weak self] _, _, error in
      DispatchQueue.main.async { if error == nil { self?.onPaid?() } }
    }.resume()
  }
}
