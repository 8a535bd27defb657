//! A tab under a page's messages. The page itself is tested in a browser, by `web/tests`.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::{Value, json};

use super::*;
use crate::embedded;
use crate::platform::system::SystemClock;

/// A message, and its bytes.
type Heard = (Value, Vec<u8>);

struct TestPage {
    tab: Tab,
    heard: Rc<RefCell<Vec<Heard>>>,
    /// The pictures of the monster, which are left out of the first pack.
    common: Vec<u8>,
}

impl TestPage {
    fn open(query: Value, stored: &BTreeMap<String, Vec<u8>>) -> Self {
        let heard = Rc::<RefCell<Vec<_>>>::default();
        let log = heard.clone();
        let post = move |message, bytes: &[u8]| log.borrow_mut().push((json!(message), bytes.to_vec()));
        let (own, [mut files, mut pictures], [mut first, mut common]) =
            (embedded::files(), <[Vec<Value>; 2]>::default(), <[Vec<u8>; 2]>::default());
        for path in ["data", "assets"].into_iter().flat_map(|root| own.list(root)) {
            let bytes = own.bytes(&path).unwrap();
            if path.starts_with("assets/creature/monster/") && path.ends_with(".png") {
                pictures.push(json!([path, bytes.len(), own.picture_size(&path).unwrap()]));
                common.extend_from_slice(&bytes);
            } else {
                files.push(json!([path, bytes.len()]));
                first.extend_from_slice(&bytes);
            }
        }
        let index = json!({"files": files, "packs": [{"name": "common", "files": pictures}]});
        let mut page = Self { tab: Tab::new(&SystemClock, Box::new(post)), heard, common };
        page.send_with(json!({"type": "files"}), [format!("{index}\n").into_bytes(), first].concat());
        for (name, bytes) in stored {
            page.send_with(json!({"type": "stored", "name": name}), bytes.clone());
        }
        page.send(json!({"type": "resize", "pixels": [1280, 720], "ratio": 1, "is_phone": false}));
        page.send(json!({"type": "start", "query": query, "languages": ["de-AT"]}));
        page
    }

    fn send_with(&mut self, message: Value, bytes: Vec<u8>) {
        self.tab.receive(message.to_string().as_bytes(), bytes);
    }

    fn send(&mut self, message: Value) {
        self.send_with(message, Vec::new());
    }

    fn frame(&mut self) {
        self.send(json!({"type": "frame", "elapsed": 50}));
    }

    fn finish_download(&mut self) {
        self.send_with(json!({"type": "pack", "name": "common"}), self.common.clone());
    }

    fn last(&self, kind: &str) -> Option<Heard> {
        self.heard.borrow().iter().rfind(|(message, _)| message["type"] == kind).cloned()
    }

    fn describe(&mut self) -> Value {
        self.send(json!({"type": "describe"}));
        self.last("description").unwrap().0["game"].take()
    }

    fn stored(&self) -> BTreeMap<String, Vec<u8>> {
        let heard = self.heard.borrow();
        let stores = heard.iter().filter(|(message, _)| message["type"] == "store");
        stores.map(|(message, bytes)| (message["name"].as_str().unwrap().to_owned(), bytes.clone())).collect()
    }
}

#[test]
fn a_place_stands_still_until_its_pictures_come_and_is_continued_from_what_the_page_stored() {
    let mut page = TestPage::open(json!({"play": "Crypt", "seed": "3"}), &BTreeMap::new());
    page.frame();
    assert_eq!(page.last("awaited").unwrap().0["packs"], json!(["common"]));
    assert_eq!(page.last("state").unwrap().0["language"], "de");
    assert_eq!(page.describe()["ticks"], 0);
    page.finish_download();
    page.frame();
    assert_eq!(page.last("awaited").unwrap().0["packs"], json!([]));
    assert_eq!(page.last("picture").unwrap().1.len(), 4 * 640 * 360);
    page.send(json!({"type": "save"}));
    let left = page.describe();
    assert_eq!(left["ticks"], 3);

    let mut page = TestPage::open(json!({}), &page.stored());
    for _ in ["past the comfort page", "Continue"] {
        page.send(json!({"type": "input", "event": {"down": {"key": "enter"}}}));
        page.send(json!({"type": "input", "event": {"up": {"key": "enter"}}}));
        page.frame();
    }
    assert_eq!(page.describe()["state_hash"], left["state_hash"]);
    assert_eq!(page.last("failed"), None);
}

#[test]
fn a_wrong_address_is_explained() {
    let refusal = |query: Value| Address::parse(&serde_json::from_value(query).unwrap()).err();
    assert_eq!(refusal(json!({"play": " MOOR", "pixel": "639, 359", "utm_source": "x"})), None);
    assert_eq!(
        refusal(json!({"play": "moon"})).unwrap(),
        "play=moon: expected one of moor, crypt, village, mine, campaign"
    );
    assert!(refusal(json!({"play": "moor", "pixel": "640,0"})).unwrap().contains("from 0 to 639"));
    assert!(refusal(json!({"bench": "crypt", "frames": "0"})).unwrap().starts_with("frames=0"));
}
