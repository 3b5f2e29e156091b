package sprites

import "milligan/rules"

func (p *press) court(rank rules.Rank, suit rules.Suit) {
	p.Draw("ace-"+suitNames[suit], p.centre())
}

func (p *press) bust(rank rules.Rank, suit rules.Suit) {
	p.Draw("ace-"+suitNames[suit], p.centre().Move(0, 20))
}
