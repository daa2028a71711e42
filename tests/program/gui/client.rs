//! Just enough HTTP to ask the window's server as its page does, or as no page may. The benchmark uses it too.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

/// A running window, which is ended when this is dropped.
pub struct Server {
    pub process: Child,
    /// With its port.
    pub host: String,
    pub token: String,
}

pub struct Response {
    pub status: u16,
    pub head: String,
    pub body: Vec<u8>,
}

impl Server {
    /// `window` is `semirandom gui` or `semirandom-gui`.
    pub fn start(window: &mut Command) -> Self {
        let window = window.args(["--no-open", "--port", "0"]);
        let quiet = window.stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Self {
            process: quiet.spawn().unwrap(),
            host: String::new(),
            token: String::new(),
        };
        let mut address = String::new();
        let mut printed = BufReader::new(server.process.stdout.take().unwrap());
        printed.read_line(&mut address).unwrap();
        let ["http:", "", host, token, ""] = Vec::from_iter(address.trim().split('/'))[..] else {
            panic!("this is no address: {address}");
        };
        (server.host, server.token) = (host.into(), token.into());
        server
    }

    /// `lines` are the request's first line and its headers.
    pub fn send(&self, lines: &[&str], body: &[u8]) -> Response {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let head = lines.join("\r\n") + "\r\nConnection: close\r\n\r\n";
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        let (mut stream, mut head) = (BufReader::new(stream), String::new());
        while !head.ends_with("\r\n\r\n") {
            assert!(stream.read_line(&mut head).unwrap() > 0, "{head}");
        }
        let length = head
            .lines()
            .find_map(|it| it.strip_prefix("content-length: "));
        let mut body = vec![0; length.unwrap().parse().unwrap()];
        stream.read_exact(&mut body).unwrap();
        let status = head.split(' ').nth(1).unwrap().parse().unwrap();
        Response { status, head, body }
    }

    /// `headers` are besides those that any question needs.
    pub fn post(&self, name: &str, question: &Value, headers: &[&str]) -> Response {
        let body = question.to_string();
        let own = [
            &format!("POST /{}/api/{name} HTTP/1.1", self.token),
            &format!("Host: {}", self.host),
            "Content-Type: application/json",
            &format!("Content-Length: {}", body.len()),
        ];
        self.send(&[&own, headers].concat(), body.as_bytes())
    }

    /// It holds either an `answer` or a `fault`.
    #[track_caller]
    pub fn reply(&self, name: &str, question: &Value) -> Value {
        let response = self.post(name, question, &[]);
        assert_eq!(response.status, 200, "{}{}", response.head, response.text());
        serde_json::from_slice(&response.body).unwrap()
    }

    #[track_caller]
    pub fn answer(&self, name: &str, question: &Value) -> Value {
        let mut reply = self.reply(name, question);
        assert!(reply["fault"].is_null(), "{question}\n{reply}");
        reply["answer"].take()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Response {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into()
    }
}
