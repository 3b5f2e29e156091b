package dialogs

import (
	"time"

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
	if catalog.List(library.AllGames).Len() == 0 {
		return nil
	}
	option := func(id string, label words.Message, f library.Filter) ui.Option {
		return ui.Option{ID: id, Label: e.Language.Name(label), Chosen: *filter == f, Choose: func() { *filter = f }}
	}
	anyWon, games := catalog.List(library.Won).Len() > 0, catalog.List(*filter)
	filters := ui.Group(e.Say(words.Games), ui.Choice(option("filter:0", words.FilterAll, library.AllGames), option("filter:2", words.FilterWon, library.Won)))
	return ui.Column(6, ui.Subheading(e.Say(words.Games)), ui.When(anyWon, filters),
		pictureList(games.Len(), func(i int) pictureRow {
			row := gameRow(e, games.At(i).ID, shown)
			row.id = numbered("game", i)
			return row
		}))
}

// A pictureRow is a position, beside what it is called, how it stands and when it was played.
type pictureRow struct {
	id                string
	do                func()
	position          rules.Position
	name, state, when string
	icon              sprites.Icon // of the state
	tone              ui.Tone
}

func pictureList(count int, rowAt func(index int) pictureRow) ui.Widget {
	const height = 68
	return ui.List(count, height, 345, func(i int) ui.Widget {
		row := rowAt(i)
		return ui.Fixed(height, ui.Element{ID: row.id, Role: ui.RoleButton, Label: words.Facts(row.name, row.state, row.when), Do: row.do, Draw: row.draw})
	})
}

func (row pictureRow) draw(c *paint.Canvas, r geom.Rect, state ui.State) {
	ui.Ground(c, r, c.Palette.Raised, state)
	picture := geom.XYWH(r.X+7, r.Y+7, 70, r.H-14)
	table.DrawThumbnail(c, row.position, picture)
	line := geom.XYWH(picture.Right()+9, r.Y+6, r.Right()-picture.Right()-13, 19)
	c.Text(row.name, line, paint.Style{Size: 14, Strong: true, Colour: c.Palette.Text})
	line.Y += line.H
	c.Icon(row.icon, geom.XY(line.X+7, line.Centre().Y), 14, row.tone.Of(c.Palette))
	c.Text(row.state, geom.XYWH(line.X+18, line.Y, line.W-18, line.H), paint.Style{Size: 12, Colour: row.tone.Of(c.Palette)})
	c.Text(row.when, line.Add(geom.XY(0, line.H)), paint.Style{Size: 12, Colour: c.Palette.Muted})
}

func gameRow(e *Env, id string, shown pictures) pictureRow {
	r, _ := e.Games.Catalog().Record(id)
	row := pictureRow{
		do: func() { e.Open(gameDetails(id, shown)) }, position: shown.of(e.Games.Catalog(), r),
		name: GameName(e.Language, r), when: playedOn(e, r.Changed.Time()), icon: markIcon(r.Win.Mark), tone: ui.Muted,
	}
	if id == e.Table.Game().ID() {
		row.when = e.Say(words.OnTheTable)
	}
	switch finding, _ := e.Training.Log().FindingOf(r); {
	case !r.Win.IsZero():
		row.tone, row.state = ui.Accent, e.Say(words.MarkName, r.Win.Mark.String())
	case r.Stuck() || finding.Lost():
		row.icon, row.tone, row.state = sprites.IconCross, ui.Bad, e.Say(words.GameLost)
	case r.Outcome() == stats.Unfinished:
		row.state = e.Say(words.GameUnfinished)
	default:
		row.state = e.Say(words.GameInProgress)
	}
	return row
}

func markIcon(mark stats.Mark) sprites.Icon {
	return [...]sprites.Icon{0: sprites.IconClock, stats.Clean: sprites.IconStar, stats.Unaided: sprites.IconCheck, stats.Helped: sprites.IconHint}[mark]
}

func playedOn(e *Env, played time.Time) string {
	now := e.Host.Clock()
	if played = played.In(now.Location()); played.Year() == now.Year() {
		return e.Language.Day(played)
	}
	return e.Language.Date(played)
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
		g, row := record.Summary(), gameRow(e, id, shown)
		opens := func(id string, label words.Message, icon sprites.Icon, possible bool, open func() error) ui.Action {
			return ui.Action{ID: id, Label: e.Language.Name(label), Icon: icon, Disabled: !possible, Do: e.then(func() { e.Report(open()) })}
		}
		resume := opens("resume", words.Resume, sprites.IconPlay, g.MovesKept, func() error { return e.Games.Resume(id) })
		again := opens("replay", words.PlayAgain, sprites.IconRestart, g.StartKept || !g.Daily.IsZero(), func() error { return e.Games.Replay(id) })
		review := ui.Action{ID: "review", Label: e.Say(words.Review), Icon: sprites.IconReview, Disabled: !g.MovesKept, Do: func() {
			if loaded, err := e.Games.Catalog().Load(id); err != nil {
				e.Report(err)
			} else {
				e.Screens.Review(loaded.WholeLine(), row.name, id)
			}
		}}
		goesOn := row.tone == ui.Muted
		actions := []ui.Widget{ui.When(!g.Won(), choice(resume, "", goesOn)), choice(review, "", !goesOn), again.Item("")}
		for line := 1; line <= g.OtherLines; line++ {
			other := opens(numbered("line", line), words.Resume, sprites.IconArrow, true, func() error { return e.Games.ResumeLine(id, line) })
			other.Label = e.Say(words.OtherLine, line)
			actions = append(actions, other.Item(e.Say(words.OtherLineDetail)))
		}
		picture := ui.Fixed(88, ui.Element{Draw: func(c *paint.Canvas, r geom.Rect, _ ui.State) {
			table.DrawThumbnail(c, row.position, geom.Around(r.Centre(), geom.XY(132, r.H)))
		}})
		return ui.Dialog{Name: "game", Title: row.name, Focus: "close", Body: ui.Column(ui.Gap, picture,
			ui.Caption(words.Facts(row.state, row.when, e.Say(words.MoveCount, g.Moves), e.Language.Clock(g.Time()))),
			ui.When(!g.MovesKept, ui.Caption(e.Say(words.MovesNotKept))), ui.Rows(actions...))}
	}
}
