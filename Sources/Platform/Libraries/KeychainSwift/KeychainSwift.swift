/// An item is an input, named by its key, until the app writes or deletes it.
class KeychainSwift {
  let _prefix: String

  init(keyPrefix: String = "") { _prefix = keyPrefix }

  func get(_ key: String) -> String? { getData(key).map { String(decoding: $0, as: UTF8.self) } }
  func getBool(_ key: String) -> Bool? { getData(key).map { $0[0] == 1 } }
  func getData(_ key: String, asReference: Bool = false) -> Data? { _Keychain.find(_query(key)) }
  func delete(_ key: String) -> Bool { SecItemDelete(_query(key)) == errSecSuccess }

  func set(_ value: Any, forKey key: String, withAccess access: Any? = nil) -> Bool {
    _Keychain.store(_data(value), for: _query(key)) == errSecSuccess
  }

  func clear() -> Bool {
    _Keychain.items = _Keychain.items.mapValues { _ in _Setting(value: nil) }
    return true
  }

  func _query(_ key: String) -> [String: Any] { [kSecAttrAccount: _prefix + key] }

  func _data(_ value: Any) -> Data {
    if value is Data { return value }
    if _isUnknown(value) { return Data(_outside: "keychain item", mayBeMalformed: false) }
    return value is Bool ? Data([_toInt(value)]) : value.data(using: .utf8)
  }
}
