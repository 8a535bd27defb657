//! The leads as a bar chart in SVG, on a scale where twice as fast and half as fast lie equally far from a tie.

use crate::contest::Outcome;
use crate::jobs::Job;

/// In pixels.
const ROW: usize = 20;
const TIE: f64 = 260.0;
const DOUBLING: f64 = 120.0;

pub fn svg(outcomes: &[(Job, Outcome)]) -> String {
    let height = ROW * (outcomes.len() + 2);
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="700" height="{height}" font-family="sans-serif" font-size="13">
<rect width="100%" height="100%" fill="#fff"/>
<text x="{TIE}" y="18" text-anchor="middle">The strongest peer's time, divided by ours</text>
"##
    );
    for ((job, Outcome { ours, peers, .. }), row) in outcomes.iter().zip(2..) {
        let Some(peer) = peers.first() else { continue };
        let (lead, foot) = (peer.time / ours, row * ROW);
        let end = TIE + DOUBLING * lead.log2();
        let (left, width, label) = (end.min(TIE), (end - TIE).abs(), end.max(TIE) + 6.0);
        let color = if lead < 1.0 { "#c0392b" } else { "#2a6f97" };
        svg += &format!(
            r#"<text x="8" y="{foot}">{}</text><rect x="{left:.0}" y="{}" width="{width:.0}" height="14" fill="{color}"/><text x="{label:.0}" y="{foot}">{lead:.2}, {}</text>"#,
            job.name,
            foot - 12,
            peer.name,
        );
        svg.push('\n');
    }
    svg + &format!(r##"<path d="M{TIE} 24V{height}" stroke="#000"/></svg>"##) + "\n"
}
