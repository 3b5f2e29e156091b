package library

// preferences are a player's settings, and the dates of their last export and reset.
type preferences struct {
	folder   folder
	choices  Choices
	settings Settings // what choices come to
	dates    Progress
}

// Settings returns the player's settings.
func (p *preferences) Settings() Settings { return p.settings }

// Progress returns when the player last exported, and reset their statistics.
func (p *preferences) Progress() Progress { return p.dates }

// ChangeSettings saves the settings that change alters, and no others.
func (p *preferences) ChangeSettings(change func(*Settings)) {
	changed := p.settings
	change(&changed)
	if changed != p.settings {
		p.takePreferences(Contents{Settings: ChoicesBetween(p.settings, changed, p.folder.library.NewStamp())})
		p.folder.write(Contents{Settings: p.choices})
	}
}

func (p *preferences) takePreferences(c Contents) {
	if len(c.Settings) > 0 {
		p.choices = p.choices.Merge(c.Settings)
		p.settings = p.choices.settings()
	}
	p.dates = p.dates.Merge(c.Progress.withoutDeals())
	p.folder.library.see(c.Settings.Latest(), p.dates.latest())
}
