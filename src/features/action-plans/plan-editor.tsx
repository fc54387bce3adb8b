import { RichTextEditor } from '@mantine/tiptap';
import '@mantine/tiptap/styles.layer.css';
import { OrderedList } from '@tiptap/extension-list';
import { useEditor, wrappingInputRule } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { sanitized } from '../../domain/text/rich-text';
import type { PlanText } from './use-plan-text';
import classes from './plan-editor.module.css';

/** Only what is stored and printed can be typed. */
const extensions = [
  StarterKit.configure({
    heading: { levels: [2, 3] },
    blockquote: false,
    code: false,
    codeBlock: false,
    horizontalRule: false,
    link: false,
    strike: false,
    trailingNode: false,
    orderedList: false,
  }),
  // A stored list counts from 1, so typing "5." must not start one.
  OrderedList.extend({
    addInputRules() {
      return [wrappingInputRule({ find: /^1\.\s$/, type: this.type })];
    },
  }),
];

export function PlanEditor({
  stored,
  text,
  readOnly,
}: {
  stored: string;
  text: PlanText;
  readOnly: boolean;
}): ReactElement {
  const editor = useEditor({
    extensions,
    content: text.unsaved ?? stored,
    shouldRerenderOnTransaction: true,
    editorProps: { attributes: { role: 'textbox', 'aria-label': 'Action Plan', 'aria-multiline': 'true' } },
    onUpdate: ({ editor: typed }) => text.type(typed.getHTML()),
  });
  useEffect(() => editor.setEditable(!readOnly, false), [editor, readOnly]);

  // The stored text changes under the editor when it is generated, restored, or saved by someone else.
  const follow = useEffectEvent((latest: string) => {
    if (text.unsaved !== undefined) return;
    if (sanitized(editor.getHTML()) !== latest) editor.commands.setContent(latest, { emitUpdate: false });
    text.shown(latest);
  });
  useEffect(() => follow(stored), [stored]);

  return (
    <RichTextEditor editor={editor} classNames={classes}>
      {!readOnly && (
        <RichTextEditor.Toolbar sticky stickyOffset={60} className="no-print">
          <RichTextEditor.ControlsGroup>
            <RichTextEditor.Bold />
            <RichTextEditor.Italic />
            <RichTextEditor.Underline />
          </RichTextEditor.ControlsGroup>
          <RichTextEditor.ControlsGroup>
            <RichTextEditor.H2 />
            <RichTextEditor.H3 />
            <RichTextEditor.BulletList />
            <RichTextEditor.OrderedList />
          </RichTextEditor.ControlsGroup>
          <RichTextEditor.ControlsGroup>
            <RichTextEditor.Undo />
            <RichTextEditor.Redo />
          </RichTextEditor.ControlsGroup>
        </RichTextEditor.Toolbar>
      )}
      <RichTextEditor.Content />
    </RichTextEditor>
  );
}
