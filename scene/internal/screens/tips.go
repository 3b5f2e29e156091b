package screens

import (
	"slices"
	"time"

	"milligan/internal/record/library"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/dialogs"
	"milligan/scene/internal/host/platform"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/feedback"
	"milligan/sprites"
)

// A tip is said once to each player, when it is first of use.
type tip struct {
	text     words.Message
	due      bool
	markSeen func(*library.Settings)
	// Some tips offer something.
	label  words.Message
	accept func()
	direct bool // as in ui.Element
}

const (
	tipMoves = 6 // how many a tip stays for, if it is not dismissed
	tipPause = 600 * time.Millisecond
)

// tips is the one that is showing, and what the others wait for.
type tips struct {
	*playing
	showing    *tip
	moves      int           // since it was shown
	notBefore  time.Duration // the next one, so that a double tap does not dismiss two
	homeByHand int           // cards that the player has sent home one at a time
}

// all returns every tip, the most pressing first.
func (t *tips) all() []tip {
	const severalByHand = 5
	settings, p := t.settings(), t.game().Position()
	// Each of these has its bit in the saved settings, so a new one takes a new bit.
	plain := func(bit int, text words.Message, applies bool) tip {
		return tip{
			text: text, due: applies && settings.Tips && settings.TipsSeen&(1<<bit) == 0,
			markSeen: func(s *library.Settings) { s.TipsSeen |= 1 << bit },
		}
	}
	piles := rules.Piles()
	anyPile := func(test func(rules.Place) bool) bool { return slices.ContainsFunc(piles[:], test) }
	training := plain(5, words.TipToday, p.DealsLeft() == rules.DealCount-2)
	training.label, training.accept = words.Today, t.dialogs.OpenToday
	noteWarned := func(s *library.Settings) { s.StorageWarned = true }
	return []tip{
		{
			text: words.OfferImport, due: t.dialogs.Host.Safety().Install == platform.InstalledApart && !t.dialogs.HasRecord() && !settings.StorageWarned,
			markSeen: noteWarned, label: words.Import, accept: func() { t.dialogs.Host.Open("") }, direct: true,
		},
		{
			text: t.dialogs.StorageWarning(), due: t.dialogs.StorageWarning() != "" && t.dialogs.HasRecord() && !settings.StorageWarned,
			markSeen: noteWarned, label: words.KeepThem, accept: func() { t.dialogs.Open(dialogs.Safety) },
		},
		{
			text: words.Welcome, due: settings.Tips && !settings.Welcomed && settings.TipsSeen == 0,
			markSeen: func(s *library.Settings) { s.Welcomed = true },
			label:    words.WelcomeLessons, accept: func() { t.dialogs.OpenLesson(0) },
		},
		{
			text: words.SendHomeOffer, due: settings.Tips && t.homeByHand >= severalByHand && !settings.SendHome && !settings.SendHomeOffered,
			markSeen: func(s *library.Settings) { s.SendHomeOffered = true },
			label:    words.TurnOn, accept: func() { t.dialogs.Profile.ChangeSettings(func(s *library.Settings) { s.SendHome = true }) },
		},
		plain(0, words.TipBuildDown, p.DealsLeft() == rules.DealCount),
		plain(1, words.TipSpace, anyPile(func(at rules.Place) bool { return len(p.Piles[at]) == 0 })),
		plain(2, words.TipReserve, p.ReserveOpen()),
		plain(3, words.TipSpread, anyPile(t.Table.Board().Squeezed)),
		plain(4, words.TipStock, p.DealsLeft() == rules.DealCount/3),
		training,
	}
}

func (t *tips) update() {
	all := t.all()
	if t.showing != nil {
		stillDue := slices.ContainsFunc(all, func(other tip) bool { return other.text == t.showing.text && other.due })
		if !t.settings().Tips && !stillDue {
			t.showing = nil
		} else if !stillDue || t.moves >= tipMoves || t.game().Won() {
			t.dismiss()
		}
		return
	}
	if i := slices.IndexFunc(all, func(next tip) bool { return next.due }); i >= 0 && !t.game().Won() && t.Now >= t.notBefore {
		t.showing, t.moves = &all[i], 0
		t.Feedback.Announce(t.Say(words.TipReading, t.Language.Name(t.showing.text)))
	}
}

func (t *tips) dismiss() {
	t.dialogs.Profile.ChangeSettings(t.showing.markSeen)
	t.showing, t.notBefore = nil, t.Now+tipPause
}

// addTo puts the tip in the place for messages or, where that would hide the status
// for too long, in the dock. A phone on its side has no height for that.
func (t *tips) addTo(look *Look) {
	if t.showing == nil {
		look.Moving = look.Moving || t.Now < t.notBefore
		return
	}
	shown, text := *t.showing, t.Language.Name(t.showing.text)
	dismiss := ui.Action{ID: "tip", Label: t.Say(words.DismissTip), Icon: sprites.IconClose, Do: func() { t.dismiss() }}
	var accept ui.Action
	if shown.accept != nil {
		accept = ui.Action{ID: "accept-tip", Label: t.Language.Name(shown.label), Icon: sprites.IconNext, Primary: true, Direct: shown.direct, Do: func() {
			t.dismiss()
			shown.accept()
		}}
	}
	if t.Frame.Shape == layout.Short || t.Frame.Message.Intersect(t.Frame.Status).Area() == 0 {
		look.Note = feedback.Message{Text: text, Button: accept, Dismiss: dismiss}
		return
	}
	banner, cross := ui.Banner(sprites.IconHint, ui.Accent, text, ui.Target+4), dismiss.IconOnly(ui.Target+4)
	button := ui.When(accept.Do != nil, accept.Button())
	look.Dock = ui.ByWidth(600, ui.Trailing(ui.Trailing(banner, button, 200), cross, ui.Target), ui.Column(4, ui.Trailing(banner, cross, ui.Target), button))
}
