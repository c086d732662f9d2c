// Apple documents that a composer stays until its delegate dismisses it.

class MFMailComposeViewController: UIViewController, _SystemScreen {
  weak var mailComposeDelegate: AnyObject?

  static func canSendMail() -> Bool { _input(Bool.self, "canSendMail") }

  func setToRecipients(_ recipients: [String]?) {}
  func setSubject(_ subject: String) {}
  func setMessageBody(_ body: String, isHTML: Bool) {}

  var _finishTitle: String? { "Send" }
  override func _contentOffers() -> [_Offer] { _endings() }

  func _end(isFinished: Bool) {
    let result: MFMailComposeResult = isFinished ? .sent : .cancelled
    let selector = "mailComposeController(_:didFinishWith:error:)"
    _leaveClosing(to: mailComposeDelegate, selector, [self, result, nil])
  }

  func _willBeSwipedAway() { _end(isFinished: false) }
}

class MFMessageComposeViewController: UIViewController, _SystemScreen {
  weak var messageComposeDelegate: AnyObject?

  static func canSendText() -> Bool { _input(Bool.self, "canSendText") }

  var _finishTitle: String? { "Send" }
  override func _contentOffers() -> [_Offer] { _endings() }

  func _end(isFinished: Bool) {
    let result: MessageComposeResult = isFinished ? .sent : .cancelled
    let selector = "messageComposeViewController(_:didFinishWith:)"
    _leaveClosing(to: messageComposeDelegate, selector, [self, result])
  }

  func _willBeSwipedAway() { _end(isFinished: false) }
}
