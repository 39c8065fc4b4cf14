//! The real server on loopback, and the real OpenSSH client to reach it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use rustix::process::Signal;

use super::pty::{self, Pty};
use super::{Home, Outcome, QUIVER, has_program};

pub struct Server {
    pub process: Child,
    pub welcome: String,
    pub port: String,
}

pub fn ssh_options(port: &str, extra: &str) -> Vec<String> {
    let fixed = "-F /dev/null -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o LogLevel=ERROR -o IdentitiesOnly=yes -o IdentityAgent=none";
    format!("{fixed} -o SendEnv=LANG -p {port} {extra}").split_whitespace().map(String::from).collect()
}

/// A home with the key pairs `teacher` and `student`, if there is an ssh to test with.
pub fn school() -> Option<Home> {
    let home = has_program("ssh").then(Home::new)?;
    for (name, kind) in [("teacher", "ed25519"), ("student", "ecdsa")] {
        Outcome::of(home.command("ssh-keygen").args(["-q", "-N", "", "-t", kind, "-f", name])).succeeds();
    }
    Some(home)
}

impl Server {
    pub fn start(home: &Home, options: &str) -> Self {
        let options = if options.contains("--listen") {
            options.into()
        } else {
            format!("--listen 127.0.0.1:0 {options}")
        };
        let log = std::fs::File::create(home.path("log")).unwrap();
        let mut process = home
            .command(QUIVER)
            .arg("serve")
            .args(options.split_whitespace())
            .stdout(Stdio::piped())
            .stderr(log)
            .spawn()
            .unwrap();
        let lines: Vec<_> =
            BufReader::new(process.stdout.take().unwrap()).lines().take(6).map(Result::unwrap).collect();
        assert_eq!(lines.len(), 6, "{}", home.read("log"));
        Self { process, port: lines[0].rsplit(':').next().unwrap().into(), welcome: lines.join("\n") }
    }

    /// `ssh -t`, with these options and this destination and command.
    pub fn join(&self, home: &Home, arguments: &str) -> Pty {
        let options = ssh_options(&self.port, &format!("-t {arguments}"));
        Pty::spawn(pty::command(home, "ssh", &options.iter().map(String::as_str).collect::<Vec<_>>()))
    }

    pub fn without_terminal(&self, home: &Home, arguments: &str) -> Outcome {
        Outcome::of(
            home.command("ssh").args(ssh_options(&self.port, &format!("-o BatchMode=yes {arguments}"))),
        )
    }

    pub fn stop(mut self) {
        pty::signal(self.process.id(), Signal::TERM);
        assert!(self.process.wait().unwrap().success());
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
