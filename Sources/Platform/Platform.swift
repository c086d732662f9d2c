// The folders here are not compiled. They are Swift that flowsim's machine runs in place of UIKit
// and the rest, one folder to a module. The plugin EmbedPlatform makes them `EmbeddedPlatform.files`.
