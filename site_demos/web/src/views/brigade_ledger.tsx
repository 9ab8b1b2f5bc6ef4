import type { Frame, Line, Props, Transfer } from "#python/widgets/brigade_ledger";
import { category, paint } from "../components/colours";
import { FoldedRuleEditor } from "../components/FoldedRuleEditor";
import { capitalise, formatNumber } from "../components/format";
import { Symbols } from "../components/Symbols";
import { Table } from "../components/Table";

export default function BrigadeLedger({ frame, texts, set }: Props) {
  const { rules, lines } = frame;
  const line = lines.at(-1);
  if (!line) return null;
  return (
    <>
      <div class="brigade_ledger-stage" style={{ "--accounts": rules.length + 1 }}>
        {/* A new key starts the coins' animation again. */}
        <Payments key={line.label} transfers={line.transfers} accounts={rules.length + 1} />
        <Accounts frame={frame} line={line} />
      </div>
      <p class="brigade_ledger-story">
        <strong>{capitalise(line.label)}.</strong> {story(line)}
      </p>
      <div class="brigade_ledger-book">
        <Book lines={lines} />
      </div>
      <FoldedRuleEditor text={texts.rules} onEdit={(text) => set("rules", text)} />
    </>
  );
}

function story({ label, transfers, messages }: Line): string {
  if (label === "start") return `The detectors post ${messages.join("")}.`;
  const sentences = transfers.flatMap(({ kind, payer, payee, amount }) => {
    const sum = formatNumber(amount);
    if (kind === "life tax") return [];
    if (kind === "reward") return `Rule ${payee} fired last, and is rewarded with ${sum}.`;
    if (kind === "bid tax") return `Rule ${payer} lost, and pays ${sum} in bid tax.`;
    return `Rule ${payer} pays ${sum} to ${payee ? `rule ${payee}` : "the environment"}.`;
  });
  if (transfers.some(({ kind }) => kind === "life tax")) sentences.push("All pay the life tax.");
  return sentences.join(" ") || "Nothing is paid.";
}

/** An arch from payer to payee for each bid and reward, with a coin that travels along it. */
function Payments({ transfers, accounts }: { transfers: Transfer[]; accounts: number }) {
  const arches = transfers.filter(({ kind }) => kind === "bid" || kind === "reward");
  // Coins that reach one account land in a pile, so that each can be read.
  const ranks = arches.map(
    ({ payee }, index) => arches.slice(0, index).filter((other) => other.payee === payee).length,
  );
  return (
    <div
      class="brigade_ledger-payments"
      aria-hidden="true"
      style={{ "--pile": Math.max(0, ...ranks) + 1 }}
    >
      {arches.map(({ kind, payer, payee, amount }, index) => {
        const from = payer + (payer === payee ? 0.95 : 0.5);
        const to = payee + 0.5;
        const style = {
          "--rank": ranks[index],
          left: `${(100 * Math.min(from, to)) / accounts}%`,
          width: `${(100 * Math.abs(from - to)) / accounts}%`,
          height: `${35 + (60 * Math.abs(payer - payee)) / accounts}%`,
          color: paint(kind === "reward" ? "right" : category(payer - 1)),
        };
        return (
          <div key={index} class="brigade_ledger-arch" data-leftward={to < from} style={style}>
            <b>{formatNumber(amount)}</b>
          </div>
        );
      })}
    </div>
  );
}

function Accounts({ frame, line }: { frame: Frame; line: Line }) {
  const fired = line.transfers.filter(({ kind }) => kind === "bid").map(({ payer }) => payer);
  return (
    <div class="brigade_ledger-accounts">
      <div class="brigade_ledger-environment">environ&shy;ment</div>
      {frame.rules.map((text, place) => {
        const strength = line.strengths[place] ?? 0;
        const [condition = "", message = ""] = text.split(" : ");
        const colour = paint(category(place));
        const height = `${((100 * strength) / frame.highest).toFixed(1)}%`;
        return (
          <div key={place} data-fired={fired.includes(place + 1)}>
            <div class="brigade_ledger-bucket" style={{ color: colour }}>
              <i style={{ height }} />
              <strong>{formatNumber(strength)}</strong>
            </div>
            <b style={{ color: colour }}>rule {place + 1}</b>
            <span>
              <Symbols text={condition} /> <Symbols text={`: ${message}`} />
            </span>
          </div>
        );
      })}
    </div>
  );
}

function Book({ lines }: { lines: Line[] }) {
  return (
    <Table
      label="The ledger"
      words={["after", "message list"]}
      numbers={lines[0]?.strengths.map((_, place) => `rule ${place + 1}`) ?? []}
      current={lines.length - 1}
      rows={lines.map(({ label, messages, strengths }, row) => [
        label,
        <Symbols text={messages.join(" ")} />,
        ...strengths.map((strength, place) => (
          <span data-changed={strength !== (lines[row - 1]?.strengths[place] ?? strength)}>
            {formatNumber(strength)}
          </span>
        )),
      ])}
    />
  );
}
