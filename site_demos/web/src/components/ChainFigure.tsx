import type { Offer } from "#python/lcs/systems/ccs/ledger";
import type { Props } from "#python/widgets/message_chain";
import { capitalise } from "./format";
import { Panel, PanelGrid } from "./Panel";
import { RuleEditor } from "./RuleEditor";
import { Symbols } from "./Symbols";

/** The message list after each cycle, beside the rules and what each did in the latest one. */
export function ChainFigure({ frame, texts, set }: Props) {
  const { message, rules, cycles, ending } = frame;
  const typed = /^[01]+$/.test(texts.message ?? "") ? texts.message : message;
  const flip = (position: number) =>
    set("message", [...typed].map((bit, at) => (at === position ? 1 - +bit : bit)).join(""));
  return (
    <PanelGrid>
      <Panel title="The message list" note="click a bit to change the input">
        <table class="lcs-table lcs-chain" aria-label="The message list">
          <tbody>
            <tr aria-current={cycles.length === 0}>
              <th scope="row">input</th>
              <td>
                <Symbols text={typed} onToggle={flip} describe={(at) => `Input bit ${at + 1}`} />
              </td>
            </tr>
            {cycles.map((offers, index) => (
              <tr key={index} aria-current={index === cycles.length - 1}>
                <th scope="row">cycle {index + 1}</th>
                <td>
                  {offers.map((offer) => (
                    <Message key={`${offer.action}${offer.message}`} offer={offer} />
                  ))}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        {ending && <div class="lcs-chain-ending">{capitalise(ending)}. The chain ends.</div>}
      </Panel>
      <div>
        <Panel title="The rules" note={cycles.length ? `in cycle ${cycles.length}` : ""}>
          <table class="lcs-table lcs-chain-rules" aria-label="The rules">
            <tbody>
              {rules.map((text, index) => (
                <RuleRow key={index} text={text} rule={index + 1} offers={cycles.at(-1)} />
              ))}
            </tbody>
          </table>
        </Panel>
        <Panel title="Edit the rules" note="one a line">
          <RuleEditor
            label="Your rules"
            text={texts.rules ?? ""}
            rows={5}
            onEdit={(text) => set("rules", text)}
          />
        </Panel>
      </div>
    </PanelGrid>
  );
}

function Message({ offer }: { offer: Offer }) {
  const posters = offer.bids.map((bid) => bid.rule).join(", ");
  return (
    <span class="lcs-posted" data-won={offer.won} data-action={offer.action !== null}>
      {offer.action !== null && <small>action</small>}
      <Symbols text={offer.message} muted={!offer.won} />
      <small>
        {offer.bids.length > 1 ? "rules" : "rule"} {posters}
        {!offer.won && ", shut out"}
      </small>
    </span>
  );
}

function RuleRow(props: { text: string; rule: number; offers: Offer[] | undefined }) {
  const { text, rule, offers } = props;
  const offer = offers?.find((item) => item.bids.some((bid) => bid.rule === rule));
  const matched = offer?.bids.find((bid) => bid.rule === rule)?.matched;
  return (
    <tr aria-current={Boolean(offer?.won)}>
      <th scope="row">{rule}</th>
      <td>
        <Symbols text={text} />
      </td>
      <td class="lcs-note">
        {matched ? `matched ${matched.join(", ")}; ${offer?.won ? "fired" : "lost"}` : ""}
      </td>
    </tr>
  );
}
