package words

// The menu.
const (
	MenuThisGame  Message = "This game"
	LevelOfDeals  Message = "Level of winnable deals"
	NewDeal       Message = "New deal"
	WinnableDeals Message = "switch for new deals|Winnable"
	Daily         Message = "Daily"
	ChooseDeal    Message = "Choose deal"
	Puzzles       Message = "Puzzles"
	Restart       Message = "Restart"
	UndoDeal      Message = "Undo deal"
	Share         Message = "Share"
	ShowMe        Message = "Show me a win"
	Review        Message = "of a game|Review"
	HowToPlay     Message = "How to play"
	Players       Message = "Players"
	Settings      Message = "Settings"
)

// Opening a game.
const (
	DealNumber        Message = "Deal number"
	PlayDeal          Message = "button|Play"
	ChooseDealAbout   Message = "Any number of up to 20 digits, a link, or a copied game. A number gives the same cards on every device."
	TypeADealNumber   Message = "Type a deal number"
	SomeonesGame      Message = "Someone's finished game"
	SomeonesGameAbout Message = "This is someone's finished game"
	PlayThisDeal      Message = "Play this deal"
	CouldNotOpenPaste Message = "Could not open what was pasted"
	CouldNotOpenFile  Message = "Could not open {file}"
)

// Sharing a game.
const (
	ShareResult       Message = "Share your result"
	ShareResultDetail Message = "With a link to the deal, and no spoilers"
	CopyDeal          Message = "Copy the deal"
	CopyDealDetail    Message = "From the start"
	CopyGame          Message = "Copy the game so far"
	CopyGameDetail    Message = "With {moves, plural, one {# move} other {# moves}}"
	SaveGame          Message = "Save as a file"
	SaveGameDetail    Message = "The game so far, as text"
	ShareTextAbout    Message = "Paste the text into Milligan, or save it and drop the file on the table."
	ShareLinkFramed   Message = "The link opens the game by itself, outside this site."
	ShareLinkAbout    Message = "Whoever opens the link gets the same cards, and keeps their own games."
	SharedWin         Message = "{mark, select, clean {⭐ Won} unaided {✅ Won} other {💡 Won with help}} in {time} and {moves, plural, one {# move} other {# moves}}"
	SharedStreak      Message = "🔥 {days, plural, one {# day} other {# days}} in a row"
	Copied            Message = "Copied"
	CouldNotCopy      Message = "Could not copy"
	CouldNotShare     Message = "Could not share"
	CouldNotSave      Message = "Could not save the file"
	SavedAs           Message = "Saved as {path}"
	DownloadAsked     Message = "Asked the browser to download {file}. Check that it has arrived"
	NoClipboard       Message = "The clipboard needs xclip, xsel or wl-clipboard"
	BrowserRefused    Message = "The browser does not allow it"
	FileUnreadable    Message = "The browser cannot read it"
	FileFarTooLarge   Message = "It is far larger than a game or an exported player"
)
