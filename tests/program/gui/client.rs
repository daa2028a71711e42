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
    pub fn begin(&self, lines: &[&str], body: &[u8]) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let head = lines.join("\r\n") + "\r\nConnection: close\r\n\r\n";
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        stream
    }

    /// `headers` are besides those that any question needs.
    pub fn post(&self, name: &str, question: &Value, headers: &[&str]) -> Response {
        Response::read(self.begin_post(name, question, headers))
    }

    /// Asks without waiting for the answer.
    pub fn begin_post(&self, name: &str, question: &Value, headers: &[&str]) -> TcpStream {
        let body = question.to_string();
        let own = [
            &format!("POST /{}/api/{name} HTTP/1.1", self.token),
            &format!("Host: {}", self.host),
            "Content-Type: application/json",
            &format!("Content-Length: {}", body.len()),
        ];
        self.begin(&[&own, headers].concat(), body.as_bytes())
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

#[cfg(target_os = "linux")]
impl Server {
    /// Gives the hundredths of a second that it has worked.
    pub fn processor_ticks(&self) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/stat", self.process.id())).unwrap();
        status
            .split(' ')
            .skip(13)
            .take(2)
            .map(|it| it.parse::<u64>().unwrap())
            .sum()
    }

    /// Watches it for a moment.
    pub fn is_idle(&self) -> bool {
        let before = self.processor_ticks();
        std::thread::sleep(std::time::Duration::from_millis(100));
        self.processor_ticks() == before
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Response {
    pub fn read(stream: TcpStream) -> Self {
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
        Self { status, head, body }
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into()
    }
}
