// Their methods are optional, and are looked up by selector where they are called.

protocol UIApplicationDelegate: AnyObject {}
protocol UISceneDelegate: AnyObject {}
protocol UIWindowSceneDelegate: UISceneDelegate {}

protocol UIScrollViewDelegate: AnyObject {}
protocol UITableViewDataSource: AnyObject {}
protocol UITableViewDelegate: UIScrollViewDelegate {}
protocol UICollectionViewDataSource: AnyObject {}
protocol UICollectionViewDelegate: UIScrollViewDelegate {}
protocol UICollectionViewDelegateFlowLayout: UICollectionViewDelegate {}
protocol UITextViewDelegate: UIScrollViewDelegate {}
protocol UITextFieldDelegate: AnyObject {}
protocol UISearchBarDelegate: AnyObject {}
protocol UISearchResultsUpdating: AnyObject {}
protocol UIGestureRecognizerDelegate: AnyObject {}

// Apps extend these.
protocol UIPopoverPresentationControllerSourceItem: AnyObject {}
protocol UIAccessibilityIdentification: AnyObject {}
protocol UITraitEnvironment: AnyObject {}
protocol UITextInput: AnyObject {}

extension UIView: UIPopoverPresentationControllerSourceItem, UIAccessibilityIdentification {}
extension UIBarItem: UIPopoverPresentationControllerSourceItem, UIAccessibilityIdentification {}
extension UIResponder: UITraitEnvironment {}
extension UITextField: UITextInput {}
extension UITextView: UITextInput {}

protocol UINavigationControllerDelegate: AnyObject {}
protocol UITabBarControllerDelegate: AnyObject {}
protocol UISplitViewControllerDelegate: AnyObject {}
protocol UIPageViewControllerDataSource: AnyObject {}
protocol UIPageViewControllerDelegate: AnyObject {}
protocol UIAdaptivePresentationControllerDelegate: AnyObject {}
protocol UIPopoverPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}
protocol UISheetPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}
protocol UIViewControllerTransitioningDelegate: AnyObject {}
