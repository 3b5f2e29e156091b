package dialogs

import (
	"strings"

	"milligan/internal/record/library"
	"milligan/internal/words"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/sprites"
)

func settings(e *Env) ui.Dialog {
	headed := func(name words.Message, group ui.Widget) ui.Widget {
		return ui.Column(6, ui.Heading(e.Say(name)), group)
	}
	return ui.Dialog{Name: "settings", Title: e.Say(words.Settings), Focus: "autoplay", Wide: true, Body: ui.Columns(
		ui.Column(14, headed(words.SettingsPlay, playSettings(e)), headed(words.SettingsHelp, helpSettings(e))),
		ui.Column(14, headed(words.SettingsLook, lookSettings(e)), headed(words.SettingsLanguage, languageSettings(e))),
	)}
}

// toggle is a switch for the setting that field picks.
func toggle(e *Env, id string, label, detail words.Message, field func(*library.Settings) *bool) ui.Widget {
	now := e.Profile.Settings()
	return ui.Switch(id, e.Say(label), e.Say(detail), *field(&now), func(on bool) {
		e.Profile.ChangeSettings(func(s *library.Settings) { *field(s) = on })
	})
}

// option is one of a Choice of values for the setting that field picks.
func option[T comparable](e *Env, id, label string, value T, field func(*library.Settings) *T) ui.Option {
	now := e.Profile.Settings()
	return ui.Option{ID: id, Label: label, Chosen: *field(&now) == value, Choose: func() {
		e.Profile.ChangeSettings(func(s *library.Settings) { *field(s) = value })
	}}
}

func playSettings(e *Env) ui.Widget {
	return ui.Rows(
		toggle(e, "autoplay", words.Autoplay, words.AutoplayDetail, func(s *library.Settings) *bool { return &s.Autoplay }),
		toggle(e, "sendhome", words.SendHome, words.SendHomeDetail, func(s *library.Settings) *bool { return &s.SendHome }),
		toggle(e, "autocomplete", words.AutoComplete, words.AutoCompleteDetail, func(s *library.Settings) *bool { return &s.AutoComplete }),
		toggle(e, "lefthanded", words.LeftHanded, words.LeftHandedDetail, func(s *library.Settings) *bool { return &s.LeftHanded }),
		ui.Switch("sound", e.Say(words.Sound), e.Say(words.SoundDetail), !e.Profile.Settings().Muted, func(on bool) {
			e.Profile.ChangeSettings(func(s *library.Settings) { s.Muted = !on })
		}),
		toggle(e, "letterkeys", words.LetterKeys, words.LetterKeysDetail, func(s *library.Settings) *bool { return &s.LetterKeys }),
	)
}

func helpSettings(e *Env) ui.Widget {
	return ui.Rows(
		toggle(e, "badge", words.BadgeSetting, words.BadgeDetail, func(s *library.Settings) *bool { return &s.Badge }),
		toggle(e, "nopeeking", words.NoPeeking, words.NoPeekingDetail, func(s *library.Settings) *bool { return &s.NoPeeking }),
		ui.Switch("tips", e.Say(words.Tips), e.Say(words.TipsDetail), e.Profile.Settings().Tips, func(on bool) {
			e.Profile.ChangeSettings(func(s *library.Settings) { s.Tips, s.TipsSeen = on, 0 })
		}),
	)
}

func lookSettings(e *Env) ui.Widget {
	speed := speeds(e)
	if e.ReducedMotion {
		speed = ui.Note(e.Say(words.ReducedMotion))
	}
	return ui.Column(10,
		ui.Captioned(e.Say(words.TextSize), textSizes(e)),
		themes(e),
		ui.Captioned(e.Say(words.CardBack), cardBacks(e)),
		ui.Captioned(e.Say(words.CardSpeed), speed),
		ui.Rows(
			toggle(e, "fourcolour", words.FourColour, words.FourColourDetail, func(s *library.Settings) *bool { return &s.FourColour }),
			toggle(e, "hideclock", words.HideClock, words.HideClockDetail, func(s *library.Settings) *bool { return &s.HideClock })),
	)
}

func speeds(e *Env) ui.Widget {
	var options []ui.Option
	for i, name := range [...]words.Message{
		library.Slow: words.SpeedSlow, library.Normal: words.SpeedNormal, library.Fast: words.SpeedFast, library.Instant: words.SpeedInstant,
	} {
		options = append(options, option(e, numbered("speed", i), e.Say(name), library.Speed(i), func(s *library.Settings) *library.Speed { return &s.Speed }))
	}
	return ui.Choice(options...)
}

// textSizes offers the system's size, and each step up to twice the usual.
func textSizes(e *Env) ui.Widget {
	size := func(s *library.Settings) *int { return &s.TextSize }
	var steps []ui.Option
	for percent := library.UsualText; percent <= library.LargestText; percent += 25 {
		steps = append(steps, option(e, numbered("textsize", percent), e.Language.Percent(float64(percent)/100), percent, size))
	}
	return ui.Column(4, ui.Choice(option(e, "textsize:0", e.Say(words.SystemTextSize), 0, size)), ui.Choice(steps...))
}

func themes(e *Env) ui.Widget {
	var options []ui.Option
	chosen := sprites.ThemeNamed(e.Profile.Settings().Theme)
	for i, theme := range sprites.Themes() {
		options = append(options, ui.Option{
			ID: numbered("theme", i), Label: e.Say(words.ThemeName, theme.Name()), Chosen: theme == chosen,
			Choose:  func() { e.Profile.ChangeSettings(func(s *library.Settings) { s.Theme = theme.Name() }) },
			Picture: func(c *paint.Canvas, r geom.Rect) { c.Box(r.Inset(4, 4), 6, theme.Palette().Table) },
		})
	}
	// The name is for whoever cannot tell the colours apart.
	caption := ui.Subheading(words.Facts(e.Say(words.TableSetting), e.Say(words.ThemeName, chosen.Name())))
	return ui.Column(6, caption, ui.Group(e.Say(words.TableSetting), ui.Choice(options...)))
}

func cardBacks(e *Env) ui.Widget {
	var options []ui.Option
	for i, back := range sprites.CardBacks() {
		options = append(options, ui.Option{
			ID: numbered("back", i), Label: e.Say(words.CardBackName, back.Name()), Chosen: back == sprites.CardBackNamed(e.Profile.Settings().CardBack),
			Choose:  func() { e.Profile.ChangeSettings(func(s *library.Settings) { s.CardBack = back.Name() }) },
			Picture: func(c *paint.Canvas, r geom.Rect) { c.CardBack(back, geom.Around(r.Centre(), geom.XY(26, 36))) },
		})
	}
	options[0].Picture = nil // It is whichever matches the table.
	return ui.Choice(options...)
}

func languageSettings(e *Env) ui.Widget {
	chosen := e.Profile.Settings().Language
	if e.Translation.Failed() {
		chosen = e.Language.Tag()
	}
	var options []ui.Option
	for _, offer := range append([]words.Offer{{Name: e.Say(words.SystemLanguage)}}, words.Offered()...) {
		options = append(options, ui.Option{ID: "language:" + offer.Tag, Label: offer.Name, Chosen: offer.Tag == chosen, Choose: func() {
			e.Profile.ChangeSettings(func(s *library.Settings) { s.Language, s.LanguageWarned = offer.Tag, false })
			e.Translation.Retry()
		}})
	}
	languages := ui.Group(e.Say(words.SettingsLanguage), ui.Choice(options...))
	if own := sprites.Letters(e.Say(words.CourtLetters)); own.Printable() && own != sprites.EnglishLetters {
		languages = ui.Column(8, languages, ui.Captioned(e.Say(words.CardLetters), letterChoice(e, own)))
	}
	return languages
}

// letterChoice offers the language's own letters for the cards, and the English ones.
func letterChoice(e *Env, own sprites.Letters) ui.Widget {
	spaced := func(letters sprites.Letters) string { return strings.Join(strings.Split(string(letters), ""), " ") }
	english := func(s *library.Settings) *bool { return &s.EnglishLetters }
	return ui.Choice(option(e, "letters:own", spaced(own), false, english), option(e, "letters:english", spaced(sprites.EnglishLetters), true, english))
}

// CardLetters returns the letters that a player has chosen for the cards.
func CardLetters(l words.Language, s library.Settings) sprites.Letters {
	if s.EnglishLetters {
		return sprites.EnglishLetters
	}
	return sprites.Letters(l.Say(words.CourtLetters))
}
