package words

// What the page says by itself, before the game has started or after it has stopped.
const (
	pageTitle      Message = "Milligan: Miss Milligan solitaire"
	pageLoading    Message = "Shuffling two decks"
	pageLoadingBar Message = "Loading"
	pageReload     Message = "Reload"
	pageCanvas     Message = "Milligan. Press the question mark for the keys."
	pageTable      Message = "card table|Table"

	pageDownloadFailed Message = "The download failed. Check your connection."
	pageServerFailed   Message = "This site's server has failed."
	pageFileMissing    Message = "A file is missing from this site."
	pageFileDamaged    Message = "A file on this site is damaged."
	pageCouldNotStart  Message = "The game could not start."
	pageNotFromServer  Message = "Milligan has to be opened from a web server, not as a file."
	pageNoWebAssembly  Message = "Milligan needs WebAssembly, which this browser lacks or has turned off."
	pageBrowserTooOld  Message = "This browser is too old for Milligan. Please update it."
	pageNoWebGL        Message = "Milligan needs WebGL 2, which this browser lacks or has turned off."
	pageStopped        Message = "The game has stopped. Reload to carry on from your last saved move."
)

// PageTexts returns the page's own texts, by the names that its scripts use.
func (l Language) PageTexts() map[string]string {
	texts := map[string]string{}
	for name, message := range map[string]Message{
		"title": pageTitle, "loading": pageLoading, "loadingBar": pageLoadingBar, "reload": pageReload, "canvas": pageCanvas, "table": pageTable,
		"downloadFailed": pageDownloadFailed, "serverFailed": pageServerFailed,
		"fileMissing": pageFileMissing, "fileDamaged": pageFileDamaged,
		"couldNotStart": pageCouldNotStart, "notFromServer": pageNotFromServer, "noWebAssembly": pageNoWebAssembly,
		"browserTooOld": pageBrowserTooOld, "noWebGL": pageNoWebGL, "stopped": pageStopped,
	} {
		texts[name] = l.Say(message)
	}
	return texts
}
