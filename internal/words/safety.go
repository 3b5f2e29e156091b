package words

// Keeping the record safe in a browser.
const (
	SafetyTitle Message = "Keep your record safe"
	KeepThem    Message = "your games|Keep them"
	InstallApp  Message = "Install"

	WarnExpiring  Message = "This browser erases your games if you stay away for a week."
	WarnErasable  Message = "This browser has not promised to keep your games, and may erase them if it runs short of room."
	WarnTemporary Message = "Inside another site, this browser may erase your games when it closes."
	OfferImport   Message = "Played in the browser before? Import the file that you exported there."

	StorageKept     Message = "This browser has agreed to keep your games."
	StorageInApp    Message = "Your games are saved in this app."
	StorageNotAsked Message = "Your games are saved in this browser."

	NeverExported   Message = "Never exported"
	LastExportTried Message = "Last export attempted on {day, date, long}"
	LastExported    Message = "Last exported on {day, date, long}"

	OfflineReady      Message = "Ready to play offline"
	OfflinePending    Message = "Not yet ready to play offline. It needs a connection for a moment."
	OfflineImpossible Message = "This browser cannot keep the game for offline play."

	AdviseInstall Message = "Install Milligan to keep them. Your games come with it."
	AdviseExport  Message = "Export a file now and then, and keep it somewhere safe."
	AdviseOwnTab  Message = "Inside another site, the game has a save of its own. To move it, press Export, open {address} in a new tab, and press Import there."
	AdviseApp     Message = "The app keeps them. To move there:"
	StepExport    Message = "Press Export, and save the file."
	StepExportAll Message = "Press Export, and save the file. Do so for each player."
	StepAddToHome Message = "In the browser's Share menu, choose Add to Home Screen."
	StepAddToDock Message = "In Safari's File menu, choose Add to Dock."
	StepImport    Message = "Open Milligan from its new icon, and press Import."
)
