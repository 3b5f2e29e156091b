// Package platform says what the game may ask of the window or the page that
// it runs in. Packages desktop and page provide it, and platformtest stands in.
package platform

import (
	"errors"
	"time"

	"milligan/internal/words"
)

// Host is the window or the page. No method blocks: an outcome comes later, as
// an event of package input.
//
// A browser allows Copy, Share, SaveFile, Open and Install only inside the
// player's own press, so their controls must be Direct.
type Host interface {
	// Address returns the page's address without its #, or "" in a window.
	// A page has its own text fields and a file picker.
	Address() string
	// Clock returns the time of day, in the zone that the device is in now.
	Clock() time.Time

	// Copy puts text on the clipboard. The outcome is an input.Copied.
	Copy(text string)
	// Share offers text through the system's share sheet, and the outcome is an
	// input.Shared. Where there is no sheet it does as Copy does.
	Share(text string)
	// SaveFile hands the player a file: through the share sheet on an iPhone, and
	// else among their downloads. The outcome is an input.Saved.
	SaveFile(name string, data []byte)
	// Open reads the file at a path or, on a page, lets the player pick one.
	// It comes as an input.File.
	Open(path string)

	// CatchBack says how many things are open that Back would close. That many
	// presses come as input.Back, and the next one leaves the page. It costs
	// nothing when the number has not changed.
	CatchBack(open int)

	// Languages returns the player's languages as BCP 47 tags, the best first.
	Languages() []string
	// Locale returns the tag whose region says how weeks and numbers are written.
	Locale() string
	// FetchLanguage gets a language's file, which comes as an input.Language.
	FetchLanguage(tag string)
	// UseLanguage says which language the game is speaking, for screen readers
	// and for the page's next start.
	UseLanguage(tag string)

	// Safety returns how safe the save is. An input.SafetyChanged tells of a change.
	Safety() Safety
	// KeepStorage asks the browser never to erase the save. Some browsers put
	// the question to the player, so call it once there is something to lose.
	KeepStorage()
	// Install shows the browser's offer, if Safety's Install is InstallOffered.
	Install()
}

// The errors that a Host's events carry. Any other is the system's own, such
// as fs.ErrNotExist or fs.ErrPermission.
var (
	ErrCancelled    = errors.New("the share sheet was closed")
	ErrNoClipboard  = words.Problem(words.NoClipboard)
	ErrRefused      = words.Problem(words.BrowserRefused)
	ErrUnreadable   = words.Problem(words.FileUnreadable)
	ErrFileTooLarge = words.Problem(words.FileFarTooLarge)
	ErrDownload     = errors.New("the download failed")
	ErrNoLanguage   = errors.New("there is no such language")
)
