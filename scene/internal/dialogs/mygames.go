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

const gameRowHeight = 68

// myGames lists every game, the last played first.
func myGames() Dialog {
	filter, shown := int(library.AllGames), pictures{}
	return func(e *Env) ui.Dialog {
		games := e.Games.Catalog().List(library.Filter(filter))
		body := ui.List(games.Len(), gameRowHeight, 345, func(i int) ui.Widget { return gameRow(e, i, games.At(i), shown) })
		if games.Len() == 0 {
			why := words.FilterEmpty
			if e.Games.Catalog().List(library.AllGames).Len() == 0 {
				why = words.MyGamesEmpty
			}
			body = ui.Column(0, ui.Space(40), ui.Caption(e.Say(why)))
		}
		return ui.Dialog{
			Name: "shelf", Title: e.Say(words.MyGames), Focus: "filter:0", Width: ui.Broad, Fill: true, Body: body,
			Header: e.tabs("filter", &filter,
				e.Say(words.FilterAll), e.Say(words.FilterUnfinished), e.Say(words.FilterWon), e.Say(words.FilterDaily), e.Say(words.FilterLost)),
		}
	}
}

// pictures keeps the positions of the games that have been in sight, as each takes a replay.
type pictures map[pictureKey]rules.Position

type pictureKey struct {
	id     string
	played time.Time
}

func (p pictures) draw(c *paint.Canvas, games *library.Catalog, g game.Summary, r geom.Rect) {
	if !g.MovesKept {
		c.Box(r, 6, c.Palette.Table)
		c.Icon(resultIcon(g), r.Centre(), 22, c.Palette.Muted)
		return
	}
	key := pictureKey{g.ID, g.LastPlayed}
	if _, known := p[key]; !known {
		loaded, _ := games.Load(g.ID) // one that cannot be loaded is an empty table
		p[key] = loaded.Position()
		if g.Won() {
			p[key] = afterLastDeal(loaded.WholeLine())
		}
	}
	table.DrawThumbnail(c, p[key], r)
}

// afterLastDeal returns the position that tells one won game from another, as all end alike.
func afterLastDeal(won rules.Game) rules.Position {
	for len(won.Moves) > 0 && !won.Moves[len(won.Moves)-1].IsDeal() {
		won.Moves = won.Moves[:len(won.Moves)-1]
	}
	position, _ := won.Position()
	return position
}

func markIcon(mark stats.Mark) sprites.Icon {
	return [...]sprites.Icon{0: sprites.IconClock, stats.Clean: sprites.IconStar, stats.Unaided: sprites.IconCheck, stats.Helped: sprites.IconHint}[mark]
}

func resultIcon(g game.Summary) sprites.Icon {
	if g.Stuck {
		return sprites.IconCross
	}
	return markIcon(g.Win.Mark)
}

func resultTone(g game.Summary) ui.Tone {
	switch {
	case g.Won():
		return ui.Accent
	case g.Stuck:
		return ui.Bad
	}
	return ui.Muted
}

// gameLines returns what a game is called, how it stands, and when it was played.
func gameLines(e *Env, g game.Summary) (name, result, when string) {
	l := e.Language
	record, _ := e.Games.Catalog().Record(g.ID)
	return l.GradedGame(record), l.Result(g), words.Facts(lastPlayed(e, g), e.Say(words.MoveCount, g.Moves), l.Clock(g.Time()))
}

func lastPlayed(e *Env, g game.Summary) string {
	now := e.Host.Clock()
	switch played := g.LastPlayed.In(now.Location()); {
	case g.ID == e.Table.Game().ID():
		return e.Say(words.OnTheTable)
	case played.Year() == now.Year():
		return e.Language.Day(played)
	default:
		return e.Language.Date(played)
	}
}

func gameRow(e *Env, index int, g game.Summary, shown pictures) ui.Widget {
	name, result, when := gameLines(e, g)
	row := ui.Fixed(gameRowHeight, ui.Element{
		ID: numbered("game", index), Role: ui.RoleButton, Label: words.Facts(name, result, when), Do: func() { e.Open(gameDetails(g.ID, shown)) },
		Draw: func(c *paint.Canvas, r geom.Rect, state ui.State) {
			ui.Ground(c, r, c.Palette.Raised, state)
			picture := geom.XYWH(r.X+7, r.Y+7, 70, r.H-14)
			shown.draw(c, e.Games.Catalog(), g, picture)
			line := geom.XYWH(picture.Right()+9, r.Y+6, r.Right()-picture.Right()-13, 20)
			ui.FitText(c, name, line, paint.Style{Size: 14, Strong: true, Colour: c.Palette.Text})
			line.Y, line.H = line.Bottom(), 18
			tone := resultTone(g).Of(c.Palette)
			c.Icon(resultIcon(g), geom.XY(line.X+7, line.Centre().Y), 14, tone)
			ui.FitText(c, result, geom.XYWH(line.X+18, line.Y, line.W-18, line.H), paint.Style{Size: 13, Colour: tone})
			ui.FitText(c, when, line.Add(geom.XY(0, line.H)), paint.Style{Size: 12, Colour: c.Palette.Muted})
		},
	})
	resume := resumeAction(e, g)
	resume.ID = numbered("resume", index)
	// The narrowest screens need the room for the row's words.
	return ui.ByWidth(330, ui.Trailing(row, ui.When(!resume.Disabled, resume.IconOnly(gameRowHeight)), ui.Target), row)
}

func resumeAction(e *Env, g game.Summary) ui.Action {
	return ui.Action{
		ID: "resume", Label: e.Say(words.Resume), Icon: sprites.IconPlay, Disabled: g.Won() || !g.MovesKept,
		Do: e.then(func() { e.Report(e.Games.Resume(g.ID)) }),
	}
}

// gameDetails shows one game, and what can be done with it.
func gameDetails(id string, shown pictures) Dialog {
	return func(e *Env) ui.Dialog {
		record, _ := e.Games.Catalog().Record(id)
		g := record.Summary()
		name, result, when := gameLines(e, g)
		resume := resumeAction(e, g)
		review := ui.Action{ID: "review", Label: e.Say(words.Review), Icon: sprites.IconReview, Disabled: !g.MovesKept, Do: func() {
			loaded, err := e.Games.Catalog().Load(id)
			if err != nil {
				e.Report(err)
				return
			}
			e.Screens.Review(loaded.WholeLine(), name, id)
		}}
		again := ui.Action{
			ID: "replay", Label: e.Say(words.PlayAgain), Icon: sprites.IconRestart, Disabled: !g.StartKept && g.Daily.IsZero(),
			Do: e.then(func() { e.Report(e.Games.Replay(id)) }),
		}
		resume.Primary, review.Primary = true, g.Won()
		picture := ui.Fixed(88, ui.Element{Draw: func(c *paint.Canvas, r geom.Rect, _ ui.State) {
			shown.draw(c, e.Games.Catalog(), g, geom.Around(r.Centre(), geom.XY(132, r.H)))
		}})
		body := []ui.Widget{picture, ui.Column(0, ui.Caption(result), ui.Caption(when)), ui.When(!g.MovesKept, ui.Caption(e.Say(words.MovesNotKept)))}
		for line := 1; line <= g.OtherLines; line++ {
			other := ui.Action{
				ID: numbered("line", line), Label: e.Say(words.OtherLine, line), Icon: sprites.IconArrow,
				Do: e.then(func() { e.Report(e.Games.ResumeLine(id, line)) }),
			}
			body = append(body, other.Item(e.Say(words.OtherLineDetail)))
		}
		return ui.Dialog{
			Name: "game", Title: name, Focus: "close", Body: ui.Column(ui.Gap, body...),
			Footer: ui.Row(again.Tile(52), review.Tile(52), ui.When(!g.Won(), resume.Tile(52))),
		}
	}
}
