import type { Props } from "#python/widgets/schema_members";
import { Button } from "../components/Button";
import { Panel } from "../components/Panel";
import { Stats } from "../components/Stats";
import { Symbols } from "../components/Symbols";

const EXAMPLES = ["*1*1110010", "*01*00***1", "******01**", "100101**10"];
const NEXT: Record<string, string> = { "0": "1", "1": "*", "*": "0" };

export default function SchemaMembers({ frame, texts, set }: Props) {
  const { pattern, loci, size, members } = frame;
  // The text is ahead of the frame, so no click is lost while Python starts.
  const latest =
    /^[01*]+$/.test(texts.schema) && texts.schema.length === pattern.length
      ? texts.schema
      : pattern;
  const turn = (position: number) =>
    set("schema", [...latest].map((old, at) => (at === position ? NEXT[old] : old)).join(""));
  return (
    <div class="schema_members">
      <div>
        <div class="schema_members-template" style={{ "--symbols": pattern.length }}>
          <Symbols text={latest} onToggle={turn} />
          {frame.defining_length > 0 && (
            <i
              style={{
                marginLeft: `${(100 * ((loci[0] ?? 0) + 0.5)) / pattern.length}%`,
                width: `${(100 * frame.defining_length) / pattern.length}%`,
              }}
            />
          )}
        </div>
        <div class="schema_members-list">
          <span class="lcs-note">Try</span>
          {EXAMPLES.map((text) => (
            <Button key={text} onPress={() => set("schema", text)}>
              <Symbols text={text} />
            </Button>
          ))}
        </div>
      </div>
      <Stats
        stats={[
          { label: "Members", value: size },
          { label: "Order", value: frame.order, colour: "category-2" },
          { label: "Defining length", value: frame.defining_length, colour: "category-3" },
        ]}
      />
      <Panel title="Its members" note={members.length < size && `the first ${members.length}`}>
        <div class="schema_members-list schema_members-found">
          {members.map((member) => (
            <Symbols key={member} text={member} />
          ))}
        </div>
      </Panel>
    </div>
  );
}
