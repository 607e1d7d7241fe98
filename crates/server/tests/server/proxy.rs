//! The manual's proxy, in a real nginx on loopback.

use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command};
use std::time::Duration;

use tempfile::TempDir;
use tungstenite::client::IntoClientRequest;

use crate::support::{Client, Running, make, share, standard};

const MANUAL: &str = include_str!("../../../../docs/sharing.md");

struct Nginx(Child);

impl Drop for Nginx {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn between(start: &str, end: &str) -> &'static str {
    MANUAL.split_once(start).unwrap().1.split_once(end).unwrap().0
}

#[test]
#[ignore = "needs nginx"]
fn the_manuals_nginx_block_serves_a_url_with_a_path() {
    let url = between(" --url ", " ");
    let server = share(TempDir::new().unwrap(), Some(url));
    let front = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let location = between("    location ", "}").replace("127.0.0.1:4664", &server.host);
    let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    let scratch = scratch.map(|kind| format!("{kind}_temp_path {kind};")).concat();
    let settings = format!(
        "daemon off; master_process off; pid pid; events {{}}
         http {{ access_log off; {scratch} server {{ listen {front}; location {location} }} }} }}"
    );
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("nginx.conf"), settings).unwrap();
    let mut nginx = Command::new("nginx");
    nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder.path());
    let mut nginx = Nginx(nginx.spawn().unwrap());
    while TcpStream::connect(&front).is_err() {
        assert!(nginx.0.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(20));
    }

    let proxy = Running { host: front.clone(), ..server };
    for path in ["/hedgerow/", "/hedgerow/main.js"] {
        assert!(proxy.get(path, "games.example.org").starts_with("HTTP/1.1 200"), "{path}");
    }
    let mut request = format!("ws://{front}/hedgerow/socket").into_client_request().unwrap();
    let headers = request.headers_mut();
    headers.insert("origin", "https://games.example.org".parse().unwrap());
    headers.insert("sec-websocket-protocol", format!("guest, guest.{:032x}", 1).parse().unwrap());
    let socket = tungstenite::client(request, TcpStream::connect(&front).unwrap()).unwrap().0;
    let room = Client(socket).does(make("Ada", standard()));
    assert!(room["link"].as_str().unwrap().starts_with(&format!("{url}#room/")));
}
