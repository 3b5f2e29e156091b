//go:build !js

package e2e

import (
	"math"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"

	"milligan/internal/dev/drive"
)

func TestTextGrowsWithTheBrowsersZoomAndFontSize(t *testing.T) {
	// The game magnifies a window this large by itself, by 1.2.
	tab := open(t, drive.Screen{Width: 1800, Height: 1128, Still: true}, "#deal=617")
	tab.Press("menu", "choose")
	tab.WaitDialog("choose")
	wantText := func(what string, pixels float64) {
		t.Helper()
		drive.Until(t, what, func() bool {
			got := drive.Eval[float64](tab, `parseFloat(getComputedStyle(document.activeElement).fontSize) * devicePixelRatio`)
			return math.Abs(got-pixels) < 0.1
		})
	}
	const usual = 17 * 1.2 // a text field's letters
	wantText("the usual text", usual)
	tab.Resize(drive.Screen{Width: 900, Height: 564, Scale: 2, Still: true}) // as a zoom to 200% does
	tab.Settle()
	wantText("zoomed text", 2*usual)
	drive.Call(tab, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: 24}})
	wantText("text of the browser's size", 1.5*2*usual)
}

func TestTextGrowsWithAndroidsFontSize(t *testing.T) {
	tab, s := newTab(t, phone)
	drive.Call(tab, emulation.SetEmulatedOSTextScale, emulation.SetEmulatedOSTextScaleParams{Scale: 1.5})
	tab.Open(s.url + "#deal=617")
	tab.Press("menu", "choose")
	tab.WaitDialog("choose")
	tab.WaitFor(`getComputedStyle(document.activeElement).fontSize === "25.5px"`) // 17 is usual
}
