package words

import (
	"slices"
	"strings"
)

// Pseudo returns a language for tests: English with every letter from A to Z
// replaced by one that looks like it, as in "Ñéŵ đéáł". Any such letter that is
// left on a screen did not come from a Message.
func Pseudo() Language {
	return Language{translation: &translation{grammar: englishGrammar(), fallback: disguise}}
}

func disguise(english pattern) pattern {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	lookalikes := []rune("áьçđéƒĝĥíĵķłмñóþφřśţúνŵχýžÁЬÇĐÉГĜĤÍĴĶŁМÑÓÞΦŘŚŢÚЏŴΧÝŽ")
	p := slices.Clone(english)
	for i := range p {
		p[i].text = strings.Map(func(r rune) rune {
			if at := strings.IndexRune(plain, r); at >= 0 {
				return lookalikes[at]
			}
			return r
		}, p[i].text)
		p[i].branches = slices.Clone(p[i].branches)
		for j, b := range p[i].branches {
			p[i].branches[j].pattern = disguise(b.pattern)
		}
	}
	return p
}
