//! Lets the pages of other sites call the API.

use std::str::FromStr;

use axum::http::{HeaderValue, Method, Uri, header};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

/// An origin as browsers send it, such as `https://example.org`, or `*` for all of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin(HeaderValue);

impl FromStr for Origin {
    type Err = &'static str;

    /// It also takes what an address bar shows: a final slash, capitals or the default port.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let origin = if text == "*" {
            Some(text.to_owned())
        } else {
            text.to_lowercase().parse().ok().and_then(origin_of)
        };
        origin
            .and_then(|origin| origin.parse().ok())
            .map(Self)
            .ok_or(
                "an origin is a scheme and a host, with no path, such as https://example.org or \
             http://localhost:5173",
            )
    }
}

fn origin_of(uri: Uri) -> Option<String> {
    let (scheme, authority) = (uri.scheme_str()?, uri.authority()?);
    let host = match (scheme, authority.port_u16()) {
        ("http", Some(80)) | ("https", Some(443)) => authority.host(),
        _ => authority.as_str(),
    };
    let is_whole_site = uri.path() == "/" && uri.query().is_none() && !host.contains(['*', ',']);
    is_whole_site.then(|| format!("{scheme}://{host}"))
}

/// The layer that answers these origins' preflight requests, and marks replies as readable by them.
pub fn allow(origins: &[Origin]) -> CorsLayer {
    let values = origins.iter().map(|origin| origin.0.clone());
    let allowed = if values.clone().any(|value| value == "*") {
        AllowOrigin::any()
    } else {
        AllowOrigin::list(values)
    };
    CorsLayer::new()
        .allow_origin(allowed)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([header::RETRY_AFTER])
}
