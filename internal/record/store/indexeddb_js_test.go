package store

import (
	"syscall/js"
	"testing"

	"milligan/internal/record/refusal"
)

// A platform is a page. It needs a browser, in which the end-to-end tests run this package's.
type platform struct{ t *testing.T }

func newPlatform(t *testing.T) platform {
	if !js.Global().Get("milliganHost").Truthy() {
		t.Skip("this is not a page")
	}
	p := platform{t}
	p.run(`eraseSave()`)
	return p
}

func (p platform) run(script string) js.Value {
	p.t.Helper()
	value, err := Await(js.Global().Call("eval", "(async () => "+script+")()"))
	if err != nil {
		p.t.Fatal(err)
	}
	return value
}

// A tab counts the writes of others that it has heard of.
type tab struct {
	indexedDB
	heard chan struct{}
}

func (p platform) connect() Database {
	heard := make(chan struct{}, 100)
	db := tab{connect(func() { heard <- struct{}{} }), heard}
	p.t.Cleanup(db.Close)
	return db
}

func awaitDelivery(db Database) {
	if t, ok := db.(tab); ok {
		<-t.heard
	}
}

// leaveRoom lasts until a write fails, which it makes one do part-way. The end-to-end tests have a real quota.
func (p platform) leaveRoom(_ Database, records int) {
	js.Global().Set("room", records)
	p.run(`{
		const { put } = IDBObjectStore.prototype;
		IDBObjectStore.prototype.put = function (record) {
			if (room-- > 0) return put.call(this, record);
			IDBObjectStore.prototype.put = put;
			Object.defineProperty(this.transaction, "error", { value: new DOMException("Full", "QuotaExceededError") });
			this.transaction.abort();
		};
	}`)
}

func (p platform) upgrade() (unchanged func() bool) {
	const contents = `{
		const db = await resultOf(indexedDB.open("milligan-save", 4));
		return JSON.stringify(await resultOf(db.transaction("records").objectStore("records").getAll()).finally(() => db.close()));
	}`
	before := p.run(contents).String()
	return func() bool { return p.run(contents).String() == before }
}

func (p platform) eraseDatabase() { p.run(`resultOf(indexedDB.deleteDatabase("milligan-save"))`) }

func TestADroppedConnectionFailsNoWrite(t *testing.T) {
	p := newPlatform(t)
	db := p.connect()
	write(t, db, "k=1")
	p.run(`{
		const { transaction } = IDBDatabase.prototype;
		IDBDatabase.prototype.transaction = function (...args) {
			IDBDatabase.prototype.transaction = transaction;
			this.close();
			return this.transaction(...args);
		};
	}`)
	write(t, db, "k=2")
	wantRecords(t, db, "", `k["1","2"]`)
}

func TestAClosingPageDoesNotWriteAnImportUnmerged(t *testing.T) {
	p := newPlatform(t)
	db := p.connect()
	write(t, db, "k=1")
	p.run(`dispatchEvent(new Event("pagehide"))`)
	defer p.run(`dispatchEvent(new Event("pageshow"))`)
	write(t, db, append(many("long/", 100), "k=2")...)
	write(t, db, "k2=a move")
	wantRecords(t, db, "k", `k2["a move"] k["1","2"]`)
}

func TestWhatIsReadAheadSparesAReadUntilAnyTabWrites(t *testing.T) {
	p := newPlatform(t)
	other := p.connect()
	write(t, other, "k=1")
	p.run(`readAhead()`)
	db := p.connect()
	p.run(`{ window.getAll = IDBObjectStore.prototype.getAll; delete IDBObjectStore.prototype.getAll }`)
	wantRecords(t, db, "k", `k["1"]`)
	p.run(`IDBObjectStore.prototype.getAll = getAll`)
	write(t, other, "k=2")
	awaitDelivery(db)
	wantRecords(t, db, "k", `k["1","2"]`)

	p.run(`readAhead()`)
	db = p.connect()
	write(t, db, "k=3")
	wantRecords(t, db, "k", `k["1","2","3"]`)
}

func TestReadingAheadHidesNeitherALongSaveNorALostOrNewerOne(t *testing.T) {
	p := newPlatform(t)
	early := func() Database {
		p.run(`readAhead()`)
		return p.connect()
	}
	write(t, early(), append(many("long/", 600), "z=1")...)
	wantRecords(t, early(), "z", `z["1"]`)

	p.eraseDatabase()
	db := early()
	wantRecords(t, db, "", "")
	if news, _ := db.News(0); news.Loss == nil {
		t.Error("the erasure is not told of")
	}

	p.upgrade()
	if _, err := early().Read(""); err != refusal.ErrNewer {
		t.Errorf("a newer save is read, with %v", err)
	}
}
