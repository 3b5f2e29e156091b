package screens

import (
	"slices"
	"time"

	"milligan/internal/record/library"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/dialogs"
	"milligan/scene/internal/host/platform"
	"milligan/scene/internal/ui"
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
	*Stage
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
	training := plain(5, words.TipToday, p.DealsLeft() == rules.DealCount && t.followsALoss() && t.dialogs.Training.Streak().Days == 0)
	training.label, training.accept = words.Today, dialogs.Course{Env: t.dialogs}.OpenToday
	trial := plain(6, words.TipTrial, len(p.Reserve) > 0 && t.game().CanUndo())
	noteWarned := func(s *library.Settings) { s.StorageWarned = true }
	return []tip{
		{
			text: words.OfferImport, due: t.dialogs.Host.Safety().Install == platform.InstalledApart && !t.session.Loading() && !dialogs.HasRecord(t.dialogs) && !settings.StorageWarned,
			markSeen: noteWarned, label: words.Import, accept: func() { t.dialogs.Host.Open("") }, direct: true,
		},
		{
			text: dialogs.StorageWarning(t.dialogs), due: dialogs.StorageWarning(t.dialogs) != "" && dialogs.HasRecord(t.dialogs) && !settings.StorageWarned,
			markSeen: noteWarned, label: words.KeepThem, accept: func() { t.dialogs.Open(dialogs.Safety) },
		},
		{
			text: words.Welcome, due: settings.Tips && !settings.Welcomed && settings.TipsSeen == 0,
			markSeen: func(s *library.Settings) { s.Welcomed = true },
			label:    words.WelcomeLessons, accept: func() { dialogs.Course{Env: t.dialogs}.OpenLesson(0) },
		},
		{
			text: words.SendHomeOffer, due: settings.Tips && t.homeByHand >= severalByHand && !settings.SendHome && !settings.SendHomeOffered,
			markSeen: func(s *library.Settings) { s.SendHomeOffered = true },
			label:    words.TurnOn, accept: func() { t.session.Profile.ChangeSettings(func(s *library.Settings) { s.SendHome = true }) },
		},
		trial,
		training,
		plain(0, words.TipBuildDown, p.DealsLeft() == rules.DealCount),
		plain(1, words.TipSpace, anyPile(func(at rules.Place) bool { return len(p.Piles[at]) == 0 })),
		plain(2, words.TipReserve, p.ReserveOpen()),
		plain(3, words.TipSpread, anyPile(t.Table.Board().Squeezed)),
		plain(4, words.TipStock, p.DealsLeft() == rules.DealCount/3),
	}
}

// followsALoss reports whether the game before this one was left unwon. The statistics
// would not tell, as they count it only from the first move of the next.
func (t *tips) followsALoss() bool {
	if t.session.Loading() {
		return false
	}
	for _, r := range slices.Backward(t.session.Games.Catalog().List(library.AllGames)) {
		if r.ID != t.game().ID() {
			return r.Underway && r.StillToWin()
		}
	}
	return false
}

// update moves on to the next tip, unless the panel is busy: a tip waits its turn.
func (t *tips) update(busy bool) {
	if busy {
		return
	}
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
	}
}

func (t *tips) dismiss() {
	t.session.Profile.ChangeSettings(t.showing.markSeen)
	t.showing, t.notBefore = nil, t.Now+tipPause
}

func (t *tips) addTo(look *Look) {
	if t.showing == nil {
		look.Moving = look.Moving || t.Now < t.notBefore
		return
	}
	shown := *t.showing
	look.Panel = ui.Panel{Tip: true, Tone: ui.Accent, Text: t.Language.Name(shown.text), Close: ui.Action{ID: "tip", Label: t.Say(words.DismissTip), Do: t.dismiss}}
	if shown.accept != nil {
		look.Panel.Primary = ui.Action{ID: "accept-tip", Label: t.Language.Name(shown.label), Direct: shown.direct, Do: func() {
			t.dismiss()
			shown.accept()
		}}
	}
}
