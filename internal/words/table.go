package words

// What the table says when a press moves nothing.
const (
	EmptyPileNote     Message = "An empty pile takes a King"
	ClosedReserveNote Message = "The reserve opens after the last deal"
	OpenReserveNote   Message = "The reserve takes one card or one run"
	AutoplayOffNote   Message = "Autoplay is off: drag a card to move it"
	NoSafeCardNote    Message = "No card is safe to send home yet"
	NoPileChosenNote  Message = "Choose a pile first, with 1 to 8 or R"

	FoundationComplete Message = "This foundation is complete"
	WantedInStock      Message = "The {card} goes here next. It is in the stock."
	WantedOnTable      Message = "The {card} goes here next"
)

// What is written on the table.
const (
	CelebrationTitle    Message = "celebration|You won"
	ReserveLabel        Message = "under its cards|Reserve"
	RemainingCardsTitle Message = "{cards, plural, one {# card} other {# cards}} still to come"
)

// What a screen reader says of the table.
const (
	StockReading         Message = "Stock: {deals, plural, one {# deal} other {# deals}} left"
	FoundationsReading   Message = "Foundations: {cards}"
	ClosedReserveReading Message = "Reserve: closed"
	ReserveReading       Message = "Reserve: {cards}"
	PileReading          Message = "Pile {number}: {cards}"
	LongPileReading      Message = "Pile {number}, {count, plural, one {# card} other {# cards}}, {movable} movable, from the top: {cards}"
	NoCardsReading       Message = "place|empty"
	HoldingReading       Message = "Holding {cards}"
	LostMoveReading      Message = "The move played: {move}"
	MoveReading          Message = "The move shown: {move}"
	PutBackReading       Message = "Put back"
	RemainingSuitReading Message = "{suit}: {ranks}."
	BothCopiesReading    Message = "{rank} twice"
	NoRanksReading       Message = "cards of a suit|none"
)
