package legacy

import (
	"cmp"
	"slices"

	"milligan/internal/record/game"
	"milligan/internal/record/library"
	"milligan/internal/record/training"
	"milligan/rules"
)

// players returns everyone in a save, each once.
func (r *reader) players() (all []library.File) {
	var strays []library.File
	for _, id := range r.ids("v2/players") {
		f := r.player2("v2/players/"+id, id)
		if id == library.FirstPlayerID || f.Who.Name != "" || f.Who.Arrived != 0 || len(f.Games) > 0 {
			all = append(all, f)
		} else {
			strays = append(strays, f) // The first release of format 2 left a joined player's training behind.
		}
	}
	for _, f := range strays {
		mergeIntoOwner(all, f)
	}
	// Format 2 left format 1 in place, where its release may have played on.
	for _, id := range r.ids("players") {
		f := r.player1("players/"+id, id)
		if deleted := slices.Contains(r.list("v2/migrated"), id); !mergeIntoOwner(all, f) && !deleted {
			all = append(all, f)
		}
	}
	return all
}

// mergeIntoOwner adds a file to the player whose it is, and reports whether there is one.
func mergeIntoOwner(players []library.File, f library.File) bool {
	i := slices.IndexFunc(players, func(p library.File) bool {
		return slices.Contains(p.Who.Aliases(), f.Who.ID) || f.Who.ID == library.FirstPlayerID && p.SharesGames(f.Games)
	})
	if i >= 0 {
		players[i].Contents = players[i].Contents.Merge(f.Contents)
		players[i].Who.Name = cmp.Or(players[i].Who.Name, f.Who.Name)
	}
	return i >= 0
}

// ids lists the players or games in a folder, passing over any stray files.
func (r *reader) ids(folder string) []string {
	return slices.DeleteFunc(r.list(folder), func(id string) bool { return !game.ValidID(id) && id != library.FirstPlayerID })
}

func (r *reader) loggedIn() string {
	type login struct{ Player string }
	return cmp.Or(get[login](r, "v2/device").Player, get[login](r, "device").Player)
}

func (r *reader) player2(folder, id string) library.File {
	p := Player2{Progress: get[Progress2](r, folder+"/progress"), Hints: get[[]HintCount](r, folder+"/hints")}
	p.Who = library.Identity{ID: id, Profile: get[library.Profile](r, folder+"/profile")}
	p.Settings, p.Table = get[library.Choices](r, folder+"/settings"), get[library.Table](r, folder+"/table")
	for _, id := range r.ids(folder + "/packs") {
		p.Games = append(p.Games, get[library.Records](r, folder+"/packs/"+id)...)
	}
	for _, id := range r.ids(folder + "/games") {
		p.Games = append(p.Games, get[game.Record](r, folder+"/games/"+id))
	}
	copies := len(p.Games)
	p.Games = slices.DeleteFunc(p.Games, func(g game.Record) bool { return g.Check() != nil })
	r.damaged = r.damaged || len(p.Games) < copies
	var parts []training.Log
	for _, name := range r.list(folder + "/training") {
		parts = append(parts, get[training.Log](r, folder+"/training/"+name))
	}
	p.Training = training.Join(parts...)
	return p.Converted()
}

func (r *reader) player1(folder, id string) library.File {
	p := Player1{Settings: get[*Settings1](r, folder+"/settings"), Dealt: get[[]rules.DealNumber](r, folder+"/dealt")}
	p.Player.ID, p.Player.Name = id, get[library.Profile](r, folder+"/profile").Name
	for _, id := range r.ids(folder + "/games") {
		p.Games = append(p.Games, get[Game1](r, folder+"/games/"+id))
	}
	for _, id := range r.ids(folder + "/results") {
		p.Results = append(p.Results, get[[]Result1](r, folder+"/results/"+id)...)
	}
	return p.File()
}
