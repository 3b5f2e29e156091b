package words

// How to play.
const (
	LessonDetail        Message = "{done, select, true {Lesson {number}, done} other {Lesson {number}, one minute}}"
	RulesHeading        Message = "The rules"
	RuleFoundations     Message = "Send all 104 cards to the eight foundations, by suit from Ace to King. A card that is home stays there."
	RulePiles           Message = "Piles build down in alternating colours. Such a run moves as one, and so does any part that ends with its lowest card. Only a King starts an empty pile."
	RuleStock           Message = "The stock deals a card onto every pile. There are twelve deals, and no redeal."
	RuleReserve         Message = "Once the stock is empty, the reserve holds one card or one run at a time. That is called waiving."
	StrategyHeading     Message = "How to win more"
	StrategyTrials      Message = "Most games are lost by a waive that never comes back. So treat a waive as a trial: play on, and if the reserve does not come free, undo the waive and try another."
	StrategyWaive       Message = "Waive what lies on a card that you need, and then free the reserve again."
	StrategyMoves       Message = "Make every move that you want before you deal, as a deal buries the top card of each pile."
	StrategySpace       Message = "A pile that you empty just before a deal is not wasted: the card that lands there covers nothing."
	StrategyStrays      Message = "Move stray cards off a pile while they are few. Each deal adds another."
	HandlingHeading     Message = "At the table"
	HandlingMove        Message = "Tap or click a card to send it to the first place it fits, or drag it where you like."
	HandlingHold        Message = "Press and hold a card to see its ways out. Tap a squeezed pile to spread it out."
	HandlingStock       Message = "Press and hold the stock to see which cards are still to come."
	HandlingFoundations Message = "Press the foundations to send safe cards home, or hold one to find the card that it needs."
)

// The keys.
const (
	Keys          Message = "of a keyboard|Keys"
	ArrowKeys     Message = "keys|Arrows"
	EnterKey      Message = "key|Enter"
	SpaceKey      Message = "key|Space"
	TabKey        Message = "key|Tab"
	EscapeKey     Message = "key|Escape"
	ControlKey    Message = "Ctrl+{key}"
	ShiftKey      Message = "Shift+{key}"
	KeyDeal       Message = "verb|Deal"
	KeyPlace      Message = "Pick up or put down a run"
	KeyFoundation Message = "Send to a foundation"
	KeyPoint      Message = "Point at a card"
	KeyClick      Message = "Move it, as a click does"
	KeyPickUp     Message = "Pick up or put down"
	KeySpread     Message = "Spread the pile out"
	KeyWaysOut    Message = "Ways out of a card"
	KeyStock      Message = "Cards still to come"
	KeyHint       Message = "Hint, then its plan"
	KeyEscape     Message = "Put back, close, or menu"
	KeyTab        Message = "Next button"
	KeyPaste      Message = "Open a copied game"
	KeyFullScreen Message = "Full screen"
	KeysInReplays Message = "In a review, the left and right arrows step, Page Up and Page Down go by deals, and Space plays. On a Mac, Cmd stands for Ctrl."
)
