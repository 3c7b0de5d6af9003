use std::net::IpAddr;

/// Which phones can open the tablet's address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AddressReach {
    /// On any other device, it means that device.
    ThisDevice,
    SameNetwork,
    Anywhere,
}

impl AddressReach {
    /// `host` is as a browser gives it, without the port.
    pub fn of(host: &str) -> Self {
        let host = host.trim_matches(['[', ']', '.']);
        match host.parse::<IpAddr>() {
            Ok(ip) if ip.is_loopback() || ip.is_unspecified() => Self::ThisDevice,
            Ok(IpAddr::V4(ip)) if ip.is_private() || ip.is_link_local() => Self::SameNetwork,
            Ok(IpAddr::V6(ip)) if ip.is_unique_local() || ip.is_unicast_link_local() => Self::SameNetwork,
            Ok(_) => Self::Anywhere,
            Err(_) => match host.rsplit('.').next().unwrap_or_default() {
                "" | "localhost" => Self::ThisDevice,
                "local" | "lan" | "home" | "internal" | "arpa" => Self::SameNetwork,
                last if last == host => Self::SameNetwork,
                _ => Self::Anywhere,
            },
        }
    }
}
