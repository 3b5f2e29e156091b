//go:build !js

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"milligan/internal/dev/drive"
	"milligan/internal/dev/project"
)

// testPage runs a Go test program, with the page's own database.
const testPage = `<script src="wasm_exec.js"></script>
<script type="module">
	import { Database, resultOf } from "./database.js";
	import { findOldSave } from "./oldsave.js";
	window.milliganHost = { openDatabase: (...options) => (early.pop() ?? new Database()).open(...options) };
	const early = [];
	window.readAhead = () => (early[0] = new Database()).readAhead();
	Object.assign(window, { resultOf, findOldSave });
	window.eraseSave = () => (localStorage.clear(), resultOf(indexedDB.deleteDatabase("milligan-save")));
	const go = new Go();
	go.argv = ["test", ...decodeURI(location.hash.slice(1)).split(" ")];
	const { instance } = await WebAssembly.instantiateStreaming(fetch("test.wasm"), go.importObject);
	await go.run(instance);
	console.info("ended");
</script>`

// runInChromium runs a package's own tests or benchmarks in a real browser, and returns what they print.
func runInChromium(t testing.TB, pkg, flags string) string {
	root, dir := sourceRoot(t), t.TempDir()
	_, err := project.Go(root, project.Web, "test", "-c", "-o", filepath.Join(dir, "test.wasm"), pkg)
	drive.Check(t, err)
	goroot, err := project.Go(root, project.Web, "env", "GOROOT")
	drive.Check(t, err)
	for _, path := range []string{filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"), filepath.Join(root, "wasm", "database.js"), filepath.Join(root, "wasm", "oldsave.js")} {
		script, err := os.ReadFile(path)
		drive.Check(t, err)
		drive.Check(t, os.WriteFile(filepath.Join(dir, filepath.Base(path)), script, 0o644))
	}
	drive.Check(t, os.WriteFile(filepath.Join(dir, "index.html"), []byte(testPage), 0o644))

	tab := chromium(t).NewTab(laptop)
	tab.Visit(drive.ServeDir(t, dir) + "#" + flags)
	// The page may be too busy to answer for minutes, so only its console is watched.
	report, ended := "", false
	for start := time.Now(); !ended && time.Since(start) < 10*time.Minute; time.Sleep(200 * time.Millisecond) {
		var printed strings.Builder
		for _, message := range tab.Console() {
			if message.Type == "log" {
				fmt.Fprintln(&printed, message.Text)
			}
			ended = ended || message.Text == "ended" || message.IsException()
		}
		report = printed.String()
	}
	if !strings.HasSuffix(report, "PASS\n") || strings.Contains(report, "SKIP") || strings.Contains(report, "no tests to run") {
		t.Fatal(report)
	}
	return report
}

func TestIndexedDBPassesTheStoresTests(t *testing.T) {
	runInChromium(t, "./internal/record/store", "-test.v -test.timeout=1m")
}

func TestEverySampleOpensWholeInIndexedDB(t *testing.T) {
	runInChromium(t, "./internal/session", "-test.v -test.timeout=3m -test.run=EverySample")
}

func BenchmarkSavesInChromium(b *testing.B) {
	fmt.Print(runInChromium(b, "./internal/session", "-test.run=^$ -test.bench=Save -test.benchtime=1x"))
	b.ReportMetric(0, "ns/op")
}
