package platform

// Safety is what could come between a player and their record. The zero value
// is a window's: nothing.
type Safety struct {
	Storage Storage
	Install Install
	Offline Offline
	Framed  bool // inside a page of another site, where it has a save apart from its own address's
}

// IsApp reports whether the game is running outside a browser's tab.
func (s Safety) IsApp() bool { return s.Install == Installed || s.Install == InstalledApart }

// Storage says whether the save stays until the player removes it.
type Storage uint8

// The kinds of storage.
const (
	Kept      Storage = iota
	NotAsked          // KeepStorage has not been called, or has had no answer
	Erasable          // short of room, Firefox may erase it, and Chromium the offline copy
	Expiring          // Safari erases it after a week of use without a visit
	Temporary         // Safari erases it when it closes, as the game is Framed
)

// Install says whether and how the game can be made an app.
type Install uint8

// The ways to install.
const (
	Installed      Install = iota // the game is running as an app
	InstalledApart                // the same, but with a save apart from the browser's
	InstallOffered                // Host.Install does it, and the app shares this save
	AddToHome                     // by hand on an iPhone or iPad; the app starts with no save
	AddToDock                     // by hand in Safari on a Mac; the app starts with no save
	NotInstallable
)

// Offline says whether the game would start with no network.
type Offline uint8

// The states of the offline copy.
const (
	OfflineReady      Offline = iota
	OfflinePending            // it is downloading, or will be tried again
	OfflineImpossible         // the page is not on HTTPS, or the browser keeps no copies
)
