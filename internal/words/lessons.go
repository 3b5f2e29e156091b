package words

// The lessons on the rules.
const (
	SendTwoHome Message = "Send home the {card}, and then the {next}."

	RunsTitle   Message = "lesson|Runs"
	RunsSendAce Message = "The goal is to send every card home, from Ace up to King in each suit. Start with the {ace}."
	RunsBuild   Message = "Piles build down, in alternating colours. Put the {card} on the {base}."
	RunsGrow    Message = "Cards built that way are a run. Add the {card} to it."
	RunsMove    Message = "A run moves as one. Move the {card}, with its run, onto the {base}."
	RunsSendTwo Message = "That uncovered the {card}. Send it home, onto its Ace."
	RunsDeal    Message = "Nothing else can move, so deal from the stock. It puts a card on every pile."
	RunsEnd     Message = "Each deal buries what lies below, and there are only twelve. Make your moves first."

	SpacesTitle     Message = "lesson|Making a space"
	SpacesClearTop  Message = "A King blocks the {ace}, and a King can move only to an empty pile. To empty pile 3, first move the {card}."
	SpacesClearLast Message = "Now move the {card}, the last card in the pile."
	SpacesMoveKing  Message = "That is a space. Move the {king} into it, with its run."
	SpacesEnd       Message = "Only a King can fill a space. Even with no King in sight it helps: the card dealt there covers nothing."

	WaivingTitle   Message = "lesson|Waiving"
	WaivingCard    Message = "The stock is empty, so the reserve is open. Put the {card} in it. That is called waiving."
	WaivingFree    Message = "The reserve must be empty to be used again. Put the {card} on the {base}."
	WaivingRun     Message = "The reserve takes a whole run too. Waive the {queen}, with the {jack} on it."
	WaivingFreeRun Message = "Free the reserve again: send home the {first}, the {second} and the {third}."
	WaivingWin     Message = "Nothing is in the way now. Press the foundations to send the rest home, and win."
	WaivingEnd     Message = "You won, because you freed the reserve each time. One that stays full loses many games."

	HoldingTitle  Message = "lesson|Ways out"
	HoldingFirst  Message = "Before you waive a card, look for its way out of the reserve. Press and hold the {card} (key: W)."
	HoldingSecond Message = "The {card} would have to go on the buried {base}, or wait to go home. Now hold the {other}."
	HoldingWaive  Message = "The {card} can go home after the {beneath}, which lies just under it. That is near, so waive it."
	HoldingEnd    Message = "Hold any card to see its ways out, and what is in the way of the nearest."
)

// The techniques' lessons.
const (
	WayBackTry    Message = "You need not see the way back: you can try a waive, and undo it. Try the {card}."
	WayBackPlayOn Message = "A waive is a trial until the reserve is empty again. Play on: send home the {card} and the {next}."
	WayBackUndo   Message = "Out of moves, and the {card} is still in the reserve. No harm done: undo the waive."
	WayBackFind   Message = "Now try the other waives yourself. Find the one after which you can empty the reserve."

	KeepBaseFind   Message = "The {king} can go home, but the {card} has to be uncovered. Find the move to make first."
	KeepBaseFound  Message = "The {king} was the last base for the {queen}. Now free the reserve."
	WhichCardFind  Message = "Two Queens want the {king}, and only one wins. Find the one that leads to more moves."
	WhichCardFound Message = "Moving the {queen} uncovered the {card}, which can go home. Now free the reserve."
	SplitRunFind   Message = "The {card} has to be uncovered, and the run on it has nowhere to go. Find a way to clear it."
	SplitRunFound  Message = "With the {jack} split off, the {queen} can go home. Now free the reserve."
	MakeSpaceFind  Message = "Two Kings want the one space. Find the one that earns you another."
	MakeSpaceFound Message = "Sending the {card} home makes a second space, for the {king}. Then free the reserve."
	DigLowFind     Message = "The {card} is the lowest card, and it is buried. Find the move that digs towards it."
	DigLowFound    Message = "The {jack} and the {queen} can go home, and that uncovers the {card}. Then free the reserve."
)
