// swift-format-ignore: AlwaysUseLowerCamelCase
let NSUserActivityTypeBrowsingWeb: String = "NSUserActivityTypeBrowsingWeb"

class NSUserActivity: NSObject {
  let activityType: String
  var title: String?
  var webpageURL: URL?
  var userInfo: [AnyHashable: Any]?
  var interaction: Any?
  weak var delegate: AnyObject?

  init(activityType: String) { self.activityType = activityType }

  func addUserInfoEntries(from entries: [AnyHashable: Any]) {
    userInfo = (userInfo ?? [:]).merging(entries) { _, added in added }
  }
}
