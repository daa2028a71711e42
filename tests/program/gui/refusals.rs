//! What the server must not do, as any page in the same browser can send it requests.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use regex::Regex;
use serde_json::json;

use super::client::{Response, Server};
use super::{serve, work};
use crate::sandbox::{EXAMPLE, Sandbox};

const MOST_BYTES: usize = 1 << 20;
const SECRET: &str = "not for the window";

fn get(server: &Server, path: &str, host: &str) -> Response {
    let lines = [format!("GET {path} HTTP/1.1"), format!("Host: {host}")];
    server.send(&[&lines[0], &lines[1]], &[])
}

#[track_caller]
fn assert_refused(response: &Response, status: u16, cause: &str) {
    let text = response.text();
    assert!(
        response.status == status && text.contains(cause),
        "{}{text}",
        response.head
    );
}

#[test]
fn each_run_has_a_token_of_its_own_and_serves_nothing_without_it() {
    let sandbox = Sandbox::new();
    let (server, other) = (serve(&sandbox, "gui"), serve(&sandbox, "gui"));
    let Server { host, token, .. } = &server;
    assert!(host.starts_with("127.0.0.1:") && token.len() == 32);
    assert_eq!(get(&server, &format!("/{token}/"), host).status, 200);
    assert_eq!(get(&server, &format!("/{token}"), host).status, 307);
    for path in [
        "/".into(),
        "/main.js".into(),
        "/api/presence".into(),
        format!("/{}/", other.token),
        format!("/{}/", &token[..31]),
        format!("/{token}0/"),
        format!("/x/{token}/"),
    ] {
        assert_refused(&get(&server, &path, host), 403, "lacks the token");
    }
}

#[test]
fn a_foreign_host_is_refused() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    let (page, own) = (format!("/{}/", server.token), &server.host);
    let named = |name| own.replace("127.0.0.1", name);
    assert_eq!(get(&server, &page, &named("localhost")).status, 200);
    for host in [
        named("maps.example"),
        named("localhost.example"),
        "127.0.0.1".into(),
        "127.0.0.1:1".into(),
    ] {
        assert_refused(&get(&server, &page, &host), 403, "Host is not ours");
    }
    let hostless = server.send(&[&format!("GET {page} HTTP/1.1")], &[]);
    assert_refused(&hostless, 403, "Host is not ours");
}

#[test]
fn a_foreign_origin_is_refused_and_writes_nothing() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    let saving =
        json!({"script": {"name": "A_R_U_.gan", "text": ""}, "folder": "mine", "replace": false});
    let from = |origin: &str| server.post("save-script", &saving, &[&format!("Origin: {origin}")]);
    for origin in [
        "http://maps.example",
        "http://127.0.0.1:1",
        "null",
        &format!("https://{}", server.host),
    ] {
        assert_refused(&from(origin), 403, "Origin is not ours");
    }
    assert_eq!(sandbox.files(), [""; 0]);
    assert_eq!(from(&format!("http://{}", server.host)).status, 200);
    assert_eq!(sandbox.files(), ["mine/A_R_U_.gan"]);
}

#[test]
fn a_request_that_is_too_large_is_refused_whether_or_not_it_says_so() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    let send = |length: &str, body: &str| {
        let lines = [
            &format!("POST /{}/api/form HTTP/1.1", server.token),
            &format!("Host: {}", server.host),
            "Content-Type: application/json",
            length,
        ];
        server.send(&lines, body.as_bytes())
    };
    let too_many = MOST_BYTES + 1;
    let announced = send(&format!("Content-Length: {too_many}"), "");
    assert_refused(&announced, 413, "1 MiB");
    let chunk = format!("{too_many:x}\r\n{}", " ".repeat(too_many));
    assert_refused(&send("Transfer-Encoding: chunked", &chunk), 413, "limit");
    let largest = json!("x".repeat(MOST_BYTES - 2));
    assert_eq!(server.post("form", &largest, &[]).status, 200);
}

#[test]
fn the_page_may_load_nothing_from_elsewhere_and_passes_its_address_to_nobody() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    let page = get(&server, &format!("/{}/", server.token), &server.host);
    for rule in [
        "default-src 'none'; script-src 'self';",
        "frame-ancestors 'none'",
        "referrer-policy: no-referrer",
    ] {
        assert!(page.head.contains(rule), "{}", page.head);
    }
}

#[test]
fn no_file_is_served_or_opened_but_of_the_kind_that_is_chosen() {
    let sandbox = Sandbox::with(&[("diary.js", SECRET), ("Isle.map", SECRET)]);
    let server = serve(&sandbox, "gui");
    let asset = |name| get(&server, &format!("/{}/{name}", server.token), &server.host);
    assert_eq!(asset("main.js").status, 200);
    for name in ["diary.js", "../diary.js", "..%2Fdiary.js", "Isle.map"] {
        assert_eq!(asset(name).status, 404, "{name}");
    }
    let fault = server
        .fault("open-script", &json!({"file": "diary.js"}))
        .to_string();
    assert!(fault.contains("not a name for a script"), "{fault}");

    for (name, question) in [
        ("delete-script", json!("diary.js")),
        (
            "rename-script",
            json!({"path": "diary.js", "name": "A_R_U_.gan"}),
        ),
    ] {
        assert!(
            server
                .fault(name, &question)
                .to_string()
                .contains("not a name for a script")
        );
    }
    assert_eq!(sandbox.text("diary.js"), SECRET);

    let files =
        |wanted| server.answer("folder", &json!({"path": ".", "wanted": wanted}))["files"].take();
    assert_eq!(files("script"), json!([]));
    let maps = files("map");
    assert!(maps[0]["name"] == "Isle.map" && maps[1].is_null(), "{maps}");
}

#[test]
fn nothing_is_written_outside_the_chosen_folder() {
    let sandbox = Sandbox::with_map();
    let server = serve(&sandbox, "gui");
    for name in ["../A_R_U_.gan", r"..\A_R_U_.gan", "C:A_R_U_.gan", "run.bat"] {
        let saving =
            json!({"script": {"name": name, "text": ""}, "folder": "mine", "replace": true});
        let fault = server.fault("save-script", &saving).to_string();
        assert!(fault.contains("not a name for a script"), "{fault}");
    }

    let order = |settings, edits, name| {
        let origin = json!({"job": {"map": "Isle.map", "settings": settings}, "seed": null});
        json!({"origin": origin, "edits": edits, "name": name, "folder": "mine", "disclosure": "starts"})
    };
    for flag in [
        "output",
        "preview",
        "gazetteer",
        "config",
        "force",
        "install",
    ] {
        let as_setting = order(json!({flag: "stray.html"}), json!([]), "Isle");
        assert_refused(
            &server.post("save", &as_setting, &[]),
            422,
            "Reload the page",
        );
        let as_edit = order(
            json!({}),
            json!([{"flag": flag, "value": "stray.html"}]),
            "Isle",
        );
        let fault = server.fault("save", &as_edit);
        assert_eq!(fault["message"], format!("There is no edit “{flag}”"));
    }
    let plan = server.answer("save-plan", &order(json!({}), json!([]), "../Stray"));
    assert_eq!(plan["name"], "Stray");
    assert_eq!(sandbox.files(), ["Isle.map"]);

    let flag_as_value = json!([{"flag": "title", "value": "--preview=stray.html"}]);
    server.answer("save", &order(json!({}), flag_as_value, "Copy"));
    assert_eq!(sandbox.files(), ["Isle.map", "mine/Copy/Copy.map"]);
}

#[test]
fn hidden_starts_and_guardians_do_not_reach_the_page() {
    let sandbox = Sandbox::with_map();
    let server = serve(&sandbox, "gui");
    let origin = json!({"job": {"map": "Isle.map", "settings": {}}, "seed": 1});
    let view = |disclosure| json!({"origin": origin, "edits": [], "disclosure": disclosure, "province": 1});
    let told = |disclosure| {
        let facts = server.answer("figures", &view(disclosure))["facts"].take();
        let has_scripts = facts["provinces"].to_string().contains(r#""script":"#);
        (facts["starts"] != json!([]), has_scripts)
    };
    assert_eq!(told("spoilers"), (true, true));
    assert_eq!(told("starts"), (true, false));
    assert_eq!(told("no-starts"), (false, false));
    let fault = server.fault("province", &view("no-starts")).to_string();
    assert!(fault.contains("give the starts away"), "{fault}");
}

#[test]
fn landmarks_reach_the_page_only_with_our_painting_and_with_the_starts() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    let view = |image: &str, disclosure: &str| {
        let settings = json!({"players": 2, "size": "600x450", "image": image});
        let origin = json!({"job": {"settings": settings}, "seed": 1});
        json!({"origin": origin, "edits": [], "disclosure": disclosure, "plane": 0})
    };
    let views = [
        view("tga", "starts"),
        view("tga", "no-starts"),
        view("d6m", "starts"),
    ];
    let [shown, hidden, relief] = (views.each_ref()).map(|it| server.post("picture", it, &[]).body);
    assert!(shown != hidden && hidden == relief && hidden.starts_with(b"\x89PNG"));
    let [shown, hidden, relief] = views.map(|it| server.answer("figures", &it));
    assert_ne!(shown["paintings"], hidden["paintings"]);
    assert_eq!(
        [&shown["is_painted_by_game"], &relief["is_painted_by_game"]],
        [false, true]
    );
}

#[test]
fn a_port_that_is_taken_is_an_error() {
    let sandbox = Sandbox::new();
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let call = format!(
        "gui --no-open --port {}",
        taken.local_addr().unwrap().port()
    );
    sandbox.fails(&call, 1, "choose another, or leave out --port");
}

#[test]
fn the_launcher_passes_on_why_the_window_cannot_open() {
    let sandbox = Sandbox::new();
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = format!("--no-open --port {}", taken.local_addr().unwrap().port());
    let mut launcher = sandbox.command_for(env!("CARGO_BIN_EXE_semirandom-gui"), port.as_str());
    // On Windows it then waits in a box, so only its first line is read.
    let mut launcher = launcher.stderr(Stdio::piped()).spawn().unwrap();
    let mut complaint = String::new();
    BufReader::new(launcher.stderr.take().unwrap())
        .read_line(&mut complaint)
        .unwrap();
    let _ = launcher.kill();
    launcher.wait().unwrap();
    assert!(complaint.starts_with("error: port"), "{complaint}");
}

#[test]
fn no_message_names_a_flag_a_subcommand_or_a_type() {
    let sandbox = Sandbox::with(&[
        ("mine/Bad_R_U_.gan", "@INCLUDE Nothing\n#comander 1"),
        ("mine/Empty_R_U_.gan", ""),
    ]);
    sandbox.write("Isle.map", EXAMPLE);
    let server = serve(&sandbox, "gui");
    let form = server.answer("form", &json!({}));
    let mut told = Vec::new();
    for field in form["fields"].as_array().unwrap() {
        told.extend(["label", "help", "usual"].map(|it| field[it].to_string()));
        for value in [json!("4-6 (x"), json!(99_999), json!(-1), json!(true)] {
            let settings = json!({field["name"].as_str().unwrap(): value});
            let reply = server.reply("review", &json!({"settings": settings}));
            told.extend([
                reply["fault"]["message"].to_string(),
                reply["answer"]["seats"].to_string(),
            ]);
            told.extend(
                reply["answer"]["faults"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .map(|it| it["message"].to_string()),
            );
        }
    }
    let settings = json!({"gan": ["mine"], "require": "Bad"});
    let reply = server.reply(
        "begin",
        &json!({"settings": settings, "players": [{"nation": "Zzyzx"}, {}]}),
    );
    told.push(reply["answer"]["review"]["faults"][0]["message"].to_string());
    told.push(server.fault("begin", &json!({"settings": settings}))["message"].to_string());
    let script = json!({"name": "Empty_R_U_.gan", "text": ""});
    told.push(
        server.answer(
            "check-script",
            &json!({"settings": {}, "script": script, "seed": 1}),
        )["diagnostics"]
            .to_string(),
    );
    let job = json!({"map": "Isle.map", "settings": {}});
    told.push(
        server.fault(
            "figures",
            &work(
                &job,
                1,
                json!([{"flag": "move-start", "value": "99=1"}]),
                "starts",
            ),
        )["message"]
            .to_string(),
    );

    let of_a_terminal = Regex::new(r"(^|[^-])--[a-z]|semirandom (check|apply|library|new|roll|explain|inspect)|\b(u32|u64|Option<|Vec<|enum)\b").unwrap();
    assert!(told.iter().filter(|it| it.len() > 20).count() > 200);
    told.retain(|it| of_a_terminal.is_match(it));
    assert_eq!(told, [""; 0]);
}
