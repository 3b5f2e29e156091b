package feedback

import (
	"slices"
	"strings"
	"testing"
	"time"

	"milligan/scene/internal/host/sound"
	"milligan/scene/internal/ui"
)

type speaker struct{ played []sound.Effect }

func (*speaker) Start()                {}
func (s *speaker) Play(e sound.Effect) { s.played = append(s.played, e) }

func button(id string) ui.Action { return ui.Action{ID: id, Do: func() {}} }

func (f *Feedback) showing() string { return f.Over(ui.Panel{}).Text }

func TestANoticeIsHeardOnceAndStaysForAsLongAsItTakesToRead(t *testing.T) {
	stays := func(text string) time.Duration {
		f := New(&speaker{})
		f.Say(text)
		if said := f.TakeSpeech(); said != text || f.TakeSpeech() != "" {
			t.Errorf("it is heard as %q", said)
		}
		f.Tick(0)
		wait, _ := f.Alarm()
		if f.Tick(wait - 1); f.showing() != text {
			t.Errorf("%q has gone before its alarm", text)
		}
		if f.Tick(wait); f.showing() != "" {
			t.Errorf("%q is still there at its alarm", text)
		}
		return wait
	}
	if short, long := stays("Copied."), stays("Only a King can start an empty pile, or a run that begins with one."); short < time.Second || long < 2*short {
		t.Errorf("they stay for %v and %v", short, long)
	}
}

func TestATipWaitsItsTurn(t *testing.T) {
	f, tip := New(&speaker{}), ui.Panel{Text: "A tip", Tip: true, Close: button("tip")}
	f.Say("A refusal")
	if shown := f.Over(tip); shown.Text != "A refusal" || !shown.OnlyWords() {
		t.Errorf("during a notice, the panel is %+v", shown)
	}
	f.Dismiss()
	if shown := f.Over(tip); shown.Text != "A tip" || shown.Close.ID != "tip" {
		t.Errorf("after it, the panel is %+v", shown)
	}
}

func TestNoNoticeTakesAPromptsButtonsAway(t *testing.T) {
	f, prompt := New(&speaker{}), ui.Panel{Heading: "Stuck", Text: "Why", Primary: button("review"), Prompt: true}
	f.Say("A refusal")
	if shown := f.Over(prompt); shown.Heading+shown.Text != "A refusal" || shown.Primary.ID != "review" {
		t.Errorf("with a refusal, the panel is %+v", shown)
	}
	f.Offer("Your game is kept", button("bring-back"))
	if shown := f.Over(prompt); shown.Text != "Why" || shown.Primary.ID != "review" {
		t.Errorf("with an offer, the panel is %+v", shown)
	}
}

func TestAnOfferGoesOnceItIsTaken(t *testing.T) {
	f, taken := New(&speaker{}), false
	f.Offer("Your game is kept", ui.Action{Do: func() { taken = true }})
	if f.Over(ui.Panel{}).Secondary.Do(); !taken || f.showing() != "" {
		t.Errorf("taken is %t, and %q is showing", taken, f.showing())
	}
}

func TestAWarningOutlastsAMoveAndTheNextNotice(t *testing.T) {
	f := New(&speaker{})
	f.Warn("The game is not being saved.")
	f.Dismiss()
	f.Say("Copied.")
	if shown := f.Over(ui.Panel{}); shown.Text != "The game is not being saved. Copied." || shown.Tone != ui.Bad {
		t.Errorf("the panel is %+v", shown)
	}
}

func TestAnEndlessNoticeKeepsItsTwoEnds(t *testing.T) {
	f := New(&speaker{})
	f.Say("Could not open " + strings.Repeat("名", 5000) + ". There is no such file.")
	if shown := f.showing(); len([]rune(shown)) > 400 || !strings.HasPrefix(shown, "Could not") || !strings.HasSuffix(shown, "such file.") {
		t.Errorf("it is shown as %q", shown)
	}
}

func TestNothingSoundsBeforeThePlayerActsOrWhenMuted(t *testing.T) {
	s := &speaker{}
	f := New(s)
	f.Sound(sound.Shuffle)
	f.AllowSound()
	f.Sound(sound.Deal)
	f.Muted = true
	f.Sound(sound.Win)
	if !slices.Equal(s.played, []sound.Effect{sound.Deal}) {
		t.Errorf("it plays %v", s.played)
	}
}

func TestANoticesTimeStartsAtTheNextTickWhichItAsksForAtOnce(t *testing.T) {
	f := New(&speaker{})
	f.Say("Imported.")
	if wait, showing := f.Alarm(); wait != 0 || !showing {
		t.Errorf("a game at rest would sleep for %v before its time starts", wait)
	}
	f.Tick(time.Minute)
	if wait, _ := f.Alarm(); f.showing() != "Imported." || wait < glanceTime {
		t.Errorf("after long work, %q is showing for %v", f.showing(), wait)
	}
}
