//! The addresses at which other computers find the server.

use std::net::{IpAddr, SocketAddr};

use axum::http::Uri;

/// The game's addresses for others, the likeliest first. A server on loopback has none.
///
/// They are looked up on each call, since a laptop changes networks.
pub fn public_addresses(listening: SocketAddr) -> Vec<String> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let connected = interfaces.iter().filter(|each| each.is_oper_up());
    let own = connected.map(if_addrs::Interface::ip).collect();
    let address_of = |ip| format!("http://{}/", SocketAddr::new(ip, listening.port()));
    let reachable = reachable(listening.ip(), own);
    reachable.into_iter().map(address_of).collect()
}

/// Whether every device that opens this address finds only itself.
pub fn is_own_address(address: &str) -> bool {
    let uri = address.parse::<Uri>().unwrap_or_default();
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    let is_own = |ip: IpAddr| ip.is_loopback() || ip.is_unspecified();
    host.eq_ignore_ascii_case("localhost") || host.parse().is_ok_and(is_own)
}

fn reachable(listening: IpAddr, mut own: Vec<IpAddr>) -> Vec<IpAddr> {
    if !listening.is_unspecified() {
        own = vec![listening];
    }
    own.retain(|ip| !ip.is_loopback() && ip.is_ipv4() == listening.is_ipv4());
    own.sort_by_key(rank);
    own
}

/// Homes and schools mostly use 192.168 and 10, while Docker and WSL put their bridges in 172.16/12.
fn rank(ip: &IpAddr) -> u8 {
    match ip {
        IpAddr::V4(ip) => match ip.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            _ if ip.is_link_local() => 3,
            _ => 2,
        },
        IpAddr::V6(_) => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classrooms_network_comes_first_and_loopback_never() {
        let ips =
            |list: &str| Vec::from_iter(list.split_whitespace().map(|ip| ip.parse().unwrap()));
        let own = ips("127.0.0.1 169.254.3.4 172.17.0.1 10.1.2.3 ::1 fd00::7 192.168.1.20");
        for (listening, expected) in [
            ("0.0.0.0", "192.168.1.20 10.1.2.3 172.17.0.1 169.254.3.4"),
            ("::", "fd00::7"),
            ("10.1.2.3", "10.1.2.3"),
            ("127.0.0.1", ""),
        ] {
            let found = reachable(listening.parse().unwrap(), own.clone());
            assert_eq!(found, ips(expected), "{listening}");
        }
    }
}
