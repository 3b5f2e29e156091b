package words

// What the page says by itself, before the game has started or after it has stopped, by the names that its scripts use.
var pageTexts = map[string]Message{
	"title":      "Milligan: Miss Milligan solitaire",
	"loading":    "Shuffling two decks",
	"loadingBar": "Loading",
	"reload":     "Reload",
	"canvas":     "Milligan. Press the question mark for the keys.",
	"table":      "card table|Table",

	"downloadFailed": "The download failed. Check your connection.",
	"serverFailed":   "This site's server has failed.",
	"fileMissing":    "A file is missing from this site.",
	"fileDamaged":    "A file on this site is damaged.",
	"couldNotStart":  "The game could not start.",
	"notFromServer":  "Milligan has to be opened from a web server, not as a file.",
	"noWebAssembly":  "Milligan needs WebAssembly, which this browser lacks or has turned off.",
	"browserTooOld":  "This browser is too old for Milligan. Please update it.",
	"noWebGL":        "Milligan needs WebGL 2, which this browser lacks or has turned off.",
	"stopped":        "The game has stopped. Reload to carry on from your last saved move.",
}

// PageTexts returns the page's own texts, by name.
func (l Language) PageTexts() map[string]string {
	texts := map[string]string{}
	for name, message := range pageTexts {
		texts[name] = l.Say(message)
	}
	return texts
}
