package dialogs

import (
	"milligan/internal/record/game"
	"milligan/internal/record/library"
	"milligan/internal/record/stats"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/table"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/sprites"
)

// GameName returns what a game is called, with its level or that it is practice.
func GameName(l words.Language, r game.Record) string {
	name, grade := l.Say(words.EarlierGame), l.Level(r.Level)
	switch {
	case !r.Daily.IsZero():
		name = l.Say(words.DailyName, r.Daily.Time())
	case !r.Deal.IsZero():
		name = l.Say(words.DealName, r.Deal)
	case r.Position != "":
		return l.Say(words.OwnPosition)
	}
	if r.Practice {
		grade = l.Say(words.PracticeGame)
	}
	return words.Facts(name, grade)
}

// gameList lists all the games or only the wins, the last played first.
func gameList(e *Env, filter *library.Filter, shown pictures) ui.Widget {
	catalog := e.Games.Catalog()
	if len(catalog.List(library.AllGames)) == 0 {
		return nil
	}
	option := func(id string, label words.Message, f library.Filter) ui.Option {
		return ui.Option{ID: id, Label: e.Language.Name(label), Chosen: *filter == f, Choose: func() { *filter = f }}
	}
	anyWon, games := len(catalog.List(library.Won)) > 0, catalog.List(*filter)
	filters := ui.Group(e.Say(words.Games), ui.Choice(option("filter:0", words.FilterAll, library.AllGames), option("filter:2", words.FilterWon, library.Won)))
	return ui.Column(6, ui.Subheading(e.Say(words.Games)), ui.When(anyWon, filters),
		ui.List(len(games), gameRowHeight, 345, func(i int) ui.Widget { return gameRow(e, i, games[len(games)-1-i].ID, shown) }))
}

const gameRowHeight = 68

func gameRow(e *Env, index int, id string, shown pictures) ui.Widget {
	r, _ := e.Games.Catalog().Record(id)
	name, when := GameName(e.Language, r), lastPlayed(e, r)
	state, icon, tone := standing(e, r)
	return ui.Fixed(gameRowHeight, ui.Element{
		ID: numbered("game", index), Role: ui.RoleButton, Label: words.Facts(name, state, when), Do: func() { e.Open(gameDetails(id, shown)) },
		Draw: func(c *paint.Canvas, box geom.Rect, s ui.State) {
			ui.Ground(c, box, c.Palette.Raised, s)
			picture := geom.XYWH(box.X+7, box.Y+7, 70, box.H-14)
			table.DrawThumbnail(c, shown.of(e.Games.Catalog(), r), picture)
			line := geom.XYWH(picture.Right()+9, box.Y+6, box.Right()-picture.Right()-13, 19)
			c.Text(name, line, paint.Style{Size: 14, Strong: true, Colour: c.Palette.Text})
			line.Y += line.H
			c.Icon(icon, geom.XY(line.X+7, line.Centre().Y), 14, tone.Of(c.Palette))
			c.Text(state, geom.XYWH(line.X+18, line.Y, line.W-18, line.H), paint.Style{Size: 12, Colour: tone.Of(c.Palette)})
			c.Text(when, line.Add(geom.XY(0, line.H)), paint.Style{Size: 12, Colour: c.Palette.Muted})
		},
	})
}

// standing says how a game has gone.
func standing(e *Env, r game.Record) (string, sprites.Icon, ui.Tone) {
	switch {
	case !r.Win.IsZero():
		return e.Say(words.MarkName, r.Win.Mark.String()), markIcon(r.Win.Mark), ui.Accent
	case e.Training.Log().Lost(r):
		return e.Say(words.GameLost), sprites.IconCross, ui.Bad
	case r.Counted() != 0:
		return e.Say(words.GameUnfinished), sprites.IconClock, ui.Muted
	}
	return e.Say(words.GameInProgress), sprites.IconClock, ui.Muted
}

func markIcon(mark stats.Mark) sprites.Icon {
	return [...]sprites.Icon{0: sprites.IconClock, stats.Clean: sprites.IconStar, stats.Unaided: sprites.IconCheck, stats.Helped: sprites.IconHint}[mark]
}

func lastPlayed(e *Env, r game.Record) string {
	now := e.Host.Clock()
	switch played := r.Changed.Time().In(now.Location()); {
	case r.ID == e.Table.Game().ID():
		return e.Say(words.OnTheTable)
	case played.Year() == now.Year():
		return e.Language.Day(played)
	default:
		return e.Language.Date(played)
	}
}

// pictures keeps the positions of the games that have been in sight, as each takes a replay.
type pictures map[pictureKey]rules.Position

type pictureKey struct {
	id      string
	changed game.Stamp
}

func (p pictures) of(games *library.Catalog, r game.Record) rules.Position {
	key := pictureKey{r.ID, r.Changed}
	if _, known := p[key]; !known {
		loaded, _ := games.Load(r.ID) // One that cannot be loaded is an empty table.
		p[key] = loaded.Position()
		if !r.Win.IsZero() {
			p[key] = afterLastDeal(loaded.WholeLine())
		}
	}
	return p[key]
}

// afterLastDeal returns the position that tells one won game from another, as all end alike.
func afterLastDeal(won rules.Game) rules.Position {
	for len(won.Moves) > 0 && !won.Moves[len(won.Moves)-1].IsDeal() {
		won.Moves = won.Moves[:len(won.Moves)-1]
	}
	position, _ := won.Position()
	return position
}

// gameDetails shows one game, and what can be done with it.
func gameDetails(id string, shown pictures) Dialog {
	return func(e *Env) ui.Dialog {
		record, _ := e.Games.Catalog().Record(id)
		g, name := record.Summary(), GameName(e.Language, record)
		state, _, _ := standing(e, record)
		opens := func(control, label string, icon sprites.Icon, possible bool, open func() error) ui.Action {
			return ui.Action{ID: control, Label: label, Icon: icon, Disabled: !possible, Do: e.then(func() { e.Report(open()) })}
		}
		resume := opens("resume", e.Say(words.Resume), sprites.IconPlay, g.MovesKept, func() error { return e.Games.Resume(id) })
		again := opens("replay", e.Say(words.PlayAgain), sprites.IconRestart, g.StartKept || !g.Daily.IsZero(), func() error { return e.Games.Replay(id) })
		review := ui.Action{ID: "review", Label: e.Say(words.Review), Icon: sprites.IconReview, Disabled: !g.MovesKept, Do: func() {
			if loaded, err := e.Games.Catalog().Load(id); err != nil {
				e.Report(err)
			} else {
				e.Screens.Review(loaded)
			}
		}}
		goesOn := !g.Won() && !e.Training.Log().Lost(record)
		actions := []ui.Widget{ui.When(!g.Won(), choice(resume, "", goesOn)), choice(review, "", !goesOn), again.Item("")}
		for line := 1; line <= g.OtherLines; line++ {
			other := opens(numbered("line", line), e.Say(words.OtherLine, line), sprites.IconArrow, true, func() error { return e.Games.ResumeLine(id, line) })
			actions = append(actions, other.Item(e.Say(words.OtherLineDetail)))
		}
		picture := ui.Fixed(88, ui.Element{Draw: func(c *paint.Canvas, r geom.Rect, _ ui.State) {
			table.DrawThumbnail(c, shown.of(e.Games.Catalog(), record), geom.Around(r.Centre(), geom.XY(132, r.H)))
		}})
		return ui.Dialog{Name: "game", Title: name, Focus: "close", Body: ui.Column(ui.Gap, picture,
			ui.Caption(words.Facts(state, lastPlayed(e, record), e.Say(words.MoveCount, g.Moves), e.Language.Clock(g.Time()))),
			ui.When(!g.MovesKept, ui.Caption(e.Say(words.MovesNotKept))), ui.Rows(actions...))}
	}
}
